// Run by main.ts, beside a PostgreSQL of its own.
import "temporal-polyfill/global";
import { loadavg } from "node:os";
import { setTimeout } from "node:timers/promises";
import { lte, sql } from "drizzle-orm";
import { MINUTE_MS } from "#core/time/durations.ts";
import { readConfig } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { openDatabase } from "#server/platform/database/open-database.ts";
import { createLog } from "#server/platform/log.ts";
import { reminderJobs } from "#server/reminders/tables.ts";
import { loadVapid } from "#server/reminders/vapid.ts";
import { type Mailbox, startPushService } from "#tests/support/push-service.ts";
import { startInstance } from "../scripts/instance.ts";
import { type Figure, printFigures } from "./figures.ts";
import { addMembers } from "./reminded-members.ts";

const MEMBERS = 10_000;
/** For writing the members, and for the server's first plan of each. */
const PREPARING_MS = 90_000;
const PATIENCE_MS = 3 * MINUTE_MS;

async function until(deadline: number, failure: string, isMet: () => Promise<boolean> | boolean) {
  while (!(await isMet())) {
    if (Date.now() > deadline) throw new Error(failure);
    await setTimeout(250);
  }
}

const nextMinute = (instant: number) => Math.ceil(instant / MINUTE_MS) * MINUTE_MS;

/** The seconds from `ringsAt` to each arrival, in order. */
async function measure(db: Db, mailboxes: Mailbox[], ringsAt: number): Promise<number[]> {
  await addMembers(db, mailboxes, ringsAt);
  await db.execute(sql`analyze`);
  const now = new Date();
  await db.execute(sql`update ${reminderJobs} set due_at = ${now} where due_at is null`);
  const isPlanned = async () => (await db.$count(reminderJobs, lte(reminderJobs.dueAt, now))) === 0;
  await until(ringsAt, "The server had not planned for every member in time.", isPlanned);

  await setTimeout(ringsAt - Date.now());
  console.log(`Due now: ${mailboxes.length}, load ${loadavg()[0]?.toFixed(1)}`);
  await until(ringsAt + PATIENCE_MS, "Some reminders never arrived.", () =>
    mailboxes.every(({ received }) => received.length > 0),
  );
  return mailboxes
    .flatMap(({ received }) => received.map(({ receivedAt }) => (receivedAt - ringsAt) / 1000))
    .sort((one, other) => one - other);
}

const service = await startPushService();
const settings = { DATABASE_URL: process.env.TEST_DATABASE_URL, EXTRA_PUSH_HOSTS: service.host };
if (!settings.DATABASE_URL) throw new Error("Run it with: npm run bench -- reminders");
const config = readConfig(settings);
const database = await openDatabase(config, createLog(config));
const { db } = database;
// The temporary cluster does not wait for the disk, and a real one does.
await database.execute("alter system set fsync = on");
await database.execute("select pg_reload_conf()");
const instance = await startInstance({ settings, onLine: console.log });

try {
  const { publicKey } = await loadVapid({ db, config });
  const crowd = Array.from({ length: MEMBERS }, () => service.subscribe(publicKey));
  const many = await measure(db, crowd, nextMinute(Date.now() + PREPARING_MS));
  const alone = service.subscribe(publicKey);
  const lone = await measure(db, [alone], nextMinute(Date.now() + 10_000));

  const isEachOnce = [...crowd, alone].every(({ tried }) => tried.length === 1);
  if (!isEachOnce || Math.min(...many, ...lone) < 0) throw new Error("Some came twice, or early.");
  const figures: Figure[] = [
    { name: "The first of 10,000 due in the same minute", value: Math.min(...many) },
    { name: "Half of them", value: many[MEMBERS / 2] ?? 0 },
    { name: "All of them", value: Math.max(...many), budget: 60 },
    { name: "A lone one", value: Math.max(...lone), budget: 5 },
  ];
  if (!printFigures("From a reminder's time to its push", "s", figures)) process.exitCode = 1;
} finally {
  await instance.stop();
  await Promise.all([database.close(), service.stop()]);
}
