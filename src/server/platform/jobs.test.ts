import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { freshDatabase } from "#tests/support/database.ts";
import { readConfig } from "./config.ts";
import type { Database } from "./database/database.ts";
import { startJobs } from "./jobs.ts";
import { createLog } from "./log.ts";

/** `hinder` runs before each of the queue's statements, from the moment that a job has begun. */
async function startHindered(hinder: () => Promise<unknown>, run: () => void) {
  const lines: string[] = [];
  const log = createLog(readConfig({}), { write: (line) => void lines.push(line) });
  const database = await freshDatabase(log);
  let hasBegun = false;
  const execute: Database["execute"] = async (text, values) => {
    if (hasBegun) await hinder();
    return database.execute(text, values);
  };
  const jobs = await startJobs({ ...database, execute }, log);
  onTestFinished(async () => {
    hasBegun = false;
    await jobs.stop();
    await database.close();
  });
  const add = await jobs.queue("work", async () => {
    hasBegun = true;
    run();
  });
  await add({});
  await vi.waitFor(() => expect(hasBegun).toBe(true), 20_000);
  return { jobs, database, lines };
}

test.each([
  ["ends", () => undefined],
  ["fails", () => expect.unreachable()],
])("a job that %s while the database is away does not end the process", async (_, run) => {
  const { lines } = await startHindered(() => Promise.reject(new Error("Away")), run);
  await vi.waitFor(() => expect(lines.join()).toContain("A job's end was not stored"), 20_000);
});

test("stopping waits until a finished job is stored as such, so that it does not run again", async () => {
  const { jobs, database } = await startHindered(
    () => setTimeout(1500),
    () => undefined,
  );
  await jobs.stop();
  const { rows } = await database.execute("select state from pgboss.job where name = 'work'");
  expect(rows).toEqual([{ state: "completed" }]);
});
