import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "#core/time/durations.ts";
import { TestClock } from "#tests/support/clock.ts";
import { POSTGRES_URL } from "#tests/support/database.ts";
import { signUp } from "#tests/support/member.ts";
import { serverForTest } from "#tests/support/server.ts";
import { runScheduledJob } from "#tests/support/sync.ts";
import { backupFolder, listDailyBackups } from "./daily-backup.ts";
import { verifyBackup } from "./read-backup.ts";

const JOB = "back-up-daily";

describe.skipIf(POSTGRES_URL)("on PGlite", () => {
  test("there is one backup for each of the last seven days, and other files stay", async () => {
    const server = await serverForTest({ clock: new TestClock(Date.parse("2026-03-01T12:00Z")) });
    const folder = backupFolder(server.services.config);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "daily-2026-02-28.jsonl.gz.partial"), "left by a crash");
    await writeFile(join(folder, "mine.jsonl.gz"), "the operator's own");
    await signUp(server);

    for (let day = 1; day <= 9; day += 1) {
      await runScheduledJob(server, JOB);
      if (day < 9) server.clock.advance(DAY_MS);
    }
    await signUp(server);
    await runScheduledJob(server, JOB);

    const daily = [3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2026-03-0${day}.jsonl.gz`);
    expect((await readdir(folder)).sort()).toEqual([...daily, "mine.jsonl.gz"]);
    const newest = await verifyBackup(join(folder, "daily-2026-03-09.jsonl.gz"));
    expect(newest).toEqual({ createdAt: "2026-03-09T12:00:00.000Z", accounts: 1 });
  });

  test("a database without accounts is not backed up", async () => {
    const server = await serverForTest();
    await runScheduledJob(server, JOB);
    expect(await listDailyBackups(server.services.config)).toEqual([]);
  });
});

test.runIf(POSTGRES_URL)("PostgreSQL is left to its operator's backups", async () => {
  const server = await serverForTest();
  await signUp(server);
  await runScheduledJob(server, JOB);
  expect(await listDailyBackups(server.services.config)).toEqual([]);
});
