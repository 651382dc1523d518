import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import type { Database } from "#server/platform/database/database.ts";
import { createLog } from "#server/platform/log.ts";
import { type RunningServer, startServer } from "#server/start-server.ts";
import { startBalancer } from "./balancer.ts";
import { TestClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";

/** Behind a proxy, each client has an address of its own and so its own rate limits. */
const HOSTED = { PUBLIC_URL: "https://dagbok.example", TRUST_PROXY: "1" };
export const LOCAL_MODE = { PUBLIC_URL: undefined, TRUST_PROXY: undefined };

/** Then each server has a second beside it, and requests go to them in turn. */
const HAS_TWIN = Boolean(process.env.TEST_TWIN);

export interface TestServerOptions {
  /** Laid over the settings of a hosted install. */
  environment?: Record<string, string | undefined>;
  /** Used instead of a fresh one, and left open when the server stops. */
  database?: Database;
  clock?: TestClock;
}

export interface TestServer extends RunningServer {
  /** Where it listens, which for a hosted install is not its public address. */
  url: string;
  clock: TestClock;
  logLines: string[];
}

/** Waiting for a server's work then waits for its twin's too. Each may leave some for the other. */
function inBoth(server: RunningServer, twin: RunningServer): Partial<RunningServer> {
  const inTurn = (work: (each: RunningServer) => Promise<unknown> | undefined) => async () => {
    for (const each of [server, twin, server, twin]) await work(each);
  };
  // A test may break the store on purpose.
  twin.services.files = server.services.files;
  return {
    reminders: {
      run: inTurn((each) => each.reminders.run()),
      stop: inTurn((each) => each.reminders.stop()),
    },
    feeds: { ...server.feeds, poll: inTurn((each) => each.feeds.poll()) },
    billing: server.billing && { ...server.billing, run: inTurn((each) => each.billing?.run()) },
  };
}

/** The real server on a free port. The caller stops it. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { environment, clock = new TestClock() } = options;
  // The hourly backup job may run during a test, and must not reach a developer's own data.
  const DATA_DIR = join(tmpdir(), `dagbok-test-${randomUUID()}`);
  const config = readConfig({ ...HOSTED, PORT: "0", LOG_LEVEL: "debug", DATA_DIR, ...environment });
  const logLines: string[] = [];
  const log = createLog(config, { write: (line) => void logLines.push(line) });
  const database = options.database ?? (await freshDatabase(log));
  const server = await startServer({ config, database, log }, clock.now);
  // Local mode answers only under its own port, so it has no twin.
  const twin =
    HAS_TWIN && config.PUBLIC_URL
      ? await startServer({ config, database, log }, clock.now)
      : undefined;
  const balancer = twin && (await startBalancer([server.port, twin.port]));

  return {
    ...server,
    url:
      balancer?.url ??
      (config.PUBLIC_URL ? `http://127.0.0.1:${server.port}` : server.services.origin),
    ...(twin && inBoth(server, twin)),
    clock,
    logLines,
    async stop() {
      await Promise.all([server.stop(), twin?.stop()]);
      balancer?.stop();
      if (!options.database) await database.close();
      await rm(DATA_DIR, { recursive: true, force: true });
    },
  };
}

/** A server that stops when the running test ends. */
export async function serverForTest(options?: TestServerOptions): Promise<TestServer> {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return server;
}
