import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig, SetupError } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { ownSecret } from "#server/platform/secrets.ts";
import { createPostgresDatabase, POSTGRES_URL } from "#tests/support/database.ts";
import { openDatabase } from "./open-database.ts";

function open(environment: Record<string, string>) {
  const config = readConfig({ ...environment, LOG_LEVEL: "silent" });
  return openDatabase(config, createLog(config));
}

test.skipIf(POSTGRES_URL)(
  "a second process waits for the data folder, and finds what the first wrote",
  async () => {
    const DATA_DIR = await mkdtemp(join(tmpdir(), "dagbok-data-"));
    onTestFinished(() => rm(DATA_DIR, { recursive: true }));
    const first = await open({ DATA_DIR });
    const waiting = open({ DATA_DIR });

    const secret = await ownSecret(first.db, "test");
    await first.close();
    const second = await waiting;
    expect(await ownSecret(second.db, "test")).toBe(secret);
    await second.close();
  },
);

test.runIf(POSTGRES_URL)(
  "several processes start on one empty database at once, and agree on a secret",
  async () => {
    const { url, drop } = await createPostgresDatabase(POSTGRES_URL ?? "");
    onTestFinished(drop);
    const databases = await Promise.all([1, 2, 3].map(() => open({ DATABASE_URL: url })));

    const secrets = await Promise.all(databases.map(({ db }) => ownSecret(db, "test")));
    await Promise.all(databases.map((database) => database.close()));
    expect(new Set(secrets).size).toBe(1);
  },
);

test.runIf(POSTGRES_URL)(
  "a database that does not exist is named as the operator's to mend",
  async () => {
    const { url, drop } = await createPostgresDatabase(POSTGRES_URL ?? "");
    await drop();

    const opening = open({ DATABASE_URL: url });
    await expect(opening).rejects.toThrow(SetupError);
    await expect(opening).rejects.toThrow(/DATABASE_URL: .*does not exist/);
  },
);
