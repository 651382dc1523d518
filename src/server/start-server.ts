import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createAuth } from "#server/accounts/auth.ts";
import { eraseAgain } from "#server/accounts/erase-account.ts";
import { type Monitor, startMonitor } from "#server/analytics/monitor.ts";
import { startErasing } from "#server/attachments/erase-files.ts";
import { type Billing, startBilling } from "#server/billing/start-billing.ts";
import { warnOfLapses } from "#server/billing/warn-of-lapses.ts";
import { type FeedPoller, startFeedPoller } from "#server/feeds/poller.ts";
import { type Config, isLocalMode, SetupError } from "#server/platform/config.ts";
import type { Database } from "#server/platform/database/database.ts";
import { openFileStore } from "#server/platform/files/open-file-store.ts";
import { startJobs } from "#server/platform/jobs.ts";
import type { Log } from "#server/platform/log.ts";
import { startMail } from "#server/platform/mail.ts";
import { ownSecret } from "#server/platform/secrets.ts";
import type { Services } from "#server/platform/services.ts";
import { openPushClient } from "#server/reminders/push-client.ts";
import { type ReminderScheduler, startReminders } from "#server/reminders/scheduler.ts";
import { listenForChanges } from "#server/sync/change-notices.ts";
import { type App, createApp } from "./app.ts";
import { scheduleJobs } from "./scheduled-jobs.ts";

const DRAIN_MS = 10_000;

export interface RunningServer {
  services: Services;
  app: App;
  feeds: FeedPoller;
  reminders: ReminderScheduler;
  monitor: Monitor;
  /** Undefined while payment is not set up. */
  billing: Billing | undefined;
  /** Tells those whose access is ending. */
  warnOfLapses(): Promise<void>;
  port: number;
  /** Lets requests and jobs finish. The database is left to whoever opened it. */
  stop(): Promise<void>;
}

async function listen(server: Server, config: Config): Promise<number> {
  server.listen(config.PORT, isLocalMode(config) ? "127.0.0.1" : undefined);
  await once(server, "listening").catch((cause: Error) => {
    const message = `Could not listen on port ${config.PORT}: ${cause.message}. Set PORT to another.`;
    throw new SetupError(message, { cause });
  });
  const address = server.address();
  return typeof address === "object" && address ? address.port : config.PORT;
}

export async function startServer(
  { config, database, log }: { config: Config; database: Database; log: Log },
  now: () => number = Date.now,
): Promise<RunningServer> {
  const { db } = database;
  const secret = config.AUTH_SECRET ?? (await ownSecret(db, "auth"));
  const notices = await listenForChanges(database);
  const jobs = await startJobs(database, log);
  const mailer = await startMail(config, jobs);
  const files = openFileStore(config);
  const queueErasure = await startErasing({ db, files, jobs, now });
  const push = await openPushClient({ db, config, now });

  const server = createServer();
  const port = await listen(server, config).catch(async (error: unknown) => {
    await jobs.stop();
    throw error;
  });

  const origin = config.PUBLIC_URL ?? new URL(`http://localhost:${port}`).origin;
  const services: Services = { config, origin, database, db, files, jobs, log, now, ...mailer };
  const billing = startBilling(services);
  const feeds = startFeedPoller(services);
  const monitor = startMonitor(services);
  const workers = { notices, queueErasure, feeds, push, billing, monitor };
  const app = createApp(services, createAuth(services, secret), workers);
  const erased = eraseAgain(services);
  const answer: App["fetch"] = (...request) => erased.then(() => app.fetch(...request));
  server.on("request", getRequestListener(answer, { overrideGlobalObjects: false }));
  await erased;
  const reminders = await startReminders(services, push);
  const warn = () => warnOfLapses({ services, push });
  await scheduleJobs(services, feeds);
  await jobs.schedule("warn-of-lapses", "*/15 * * * *", warn);
  await billing?.schedule();

  return {
    services,
    app,
    feeds,
    reminders,
    monitor,
    billing,
    warnOfLapses: warn,
    port,
    async stop() {
      const closed = once(server.close(), "close");
      notices.closeStreams();
      // A connection that was busy at first turns idle later, and would then wait for its client.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await Promise.all([closed, feeds.stop(), monitor.stop(), reminders.stop().then(jobs.stop)]);
      push.close();
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
