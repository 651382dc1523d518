import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { v7 } from "uuid";
import { afterAll, expect, test } from "vitest";
import { type Cursor, syncResponseSchema } from "#core/sync/protocol.ts";
import { PROGRAM } from "#tests/support/command.ts";
import { createPostgresDatabase, POSTGRES_URL } from "#tests/support/database.ts";
import { TEST_S3 } from "#tests/support/files.ts";
import { changeOf, stamped } from "#tests/support/records.ts";
import { freePorts } from "../../scripts/free-ports.ts";
import { type Instance, startInstance } from "../../scripts/instance.ts";
import { type SampleAccount, seedAccount } from "../../scripts/samples/account.ts";

const { PGVERSION } = process.env;
if (!POSTGRES_URL || !PGVERSION) throw new Error("Run it with: npm run test:cluster");
const postgres = await createPostgresDatabase(POSTGRES_URL);
const ports = await freePorts(2);
const originOf = (turn: number) => `http://127.0.0.1:${ports[turn % 2]}`;

function start(index: number): Promise<Instance> {
  const settings = {
    ...TEST_S3,
    DATABASE_URL: postgres.url,
    PUBLIC_URL: "https://dagbok.example",
    PORT: String(ports[index]),
  };
  return startInstance({ program: PROGRAM, settings });
}

// Both find an empty database, and both set out to migrate it.
const servers = await Promise.all([start(0), start(1)]);
afterAll(() => Promise.all(servers.map(({ stop }) => stop())).then(postgres.drop));

/** A device that writes one record after another, to each server in turn. */
class Writer {
  readonly account: SampleAccount;
  readonly acknowledged: string[] = [];
  /** What went wrong, other than finding nobody there. */
  readonly mishaps: string[] = [];
  #turn = 0;

  constructor(account: SampleAccount) {
    this.account = account;
  }

  async sync(cursor: Cursor | null, changes: object[]) {
    const response = await fetch(`${originOf(this.#turn++)}/api/v1/sync`, {
      method: "POST",
      headers: { ...this.account.headers, "Content-Type": "application/json" },
      body: JSON.stringify({ cursor, changes }),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const page = syncResponseSchema.parse(await response.json());
    if (page.status !== "ok") throw new Error("The server has lost what it acknowledged");
    return page;
  }

  async write(until: AbortSignal): Promise<void> {
    for (let cursor: Cursor | null = null; !until.aborted; await sleep(5)) {
      const change = changeOf({ id: v7(), fields: stamped({ title: "Kept" }, Date.now()) });
      try {
        const page = await this.sync(cursor, [change]);
        cursor = page.cursor;
        if (page.outcomes[0]?.outcome === "accepted") this.acknowledged.push(change.id);
      } catch (error) {
        // These are failures of the connection. A device sends such a change again.
        if (!(error instanceof TypeError)) this.mishaps.push(String(error));
      }
    }
  }

  async missing(): Promise<string[]> {
    const missing = new Set(this.acknowledged);
    for (let page = await this.sync(null, []); ; page = await this.sync(page.cursor, [])) {
      for (const { id } of page.records) missing.delete(id);
      if (page.cursor.position >= page.cursor.head) return [...missing];
    }
  }
}

/** Each device gets writes through before the trouble, and again after it. */
async function underLoad(trouble: () => Promise<unknown>): Promise<string[]> {
  const writers = await Promise.all(
    [0, 1, 2, 3].map(
      async (turn) =>
        new Writer(
          await seedAccount(originOf(turn), [], `${v7()}@example.com`, {
            Origin: "https://dagbok.example",
          }),
        ),
    ),
  );
  const fewest = () => Math.min(...writers.map(({ acknowledged }) => acknowledged.length));
  const moreWrites = () => expect.poll(fewest, { timeout: 60_000 }).toBeGreaterThan(fewest() + 20);
  const stop = new AbortController();
  const writing = writers.map((writer) => writer.write(stop.signal));
  try {
    await moreWrites();
    await trouble();
    await moreWrites();
  } finally {
    stop.abort();
    await Promise.all(writing);
  }
  for (const writer of writers) expect(await writer.missing()).toEqual([]);
  return [...new Set(writers.flatMap(({ mishaps }) => mishaps))];
}

async function restartEach(signal: NodeJS.Signals): Promise<unknown[]> {
  const endings = [];
  for (const [index, server] of servers.entries()) {
    endings.push(await server.signal(signal));
    await server.stop();
    servers[index] = await start(index);
  }
  return endings;
}

test("kill -9 of either server loses no acknowledged write", async () => {
  expect(await underLoad(() => restartEach("SIGKILL"))).toEqual([]);
});

test("SIGTERM lets a server finish and end by itself, and no request fails", async () => {
  const restart = async () =>
    expect(await restartEach("SIGTERM")).toEqual(Array(2).fill([0, null]));
  expect(await underLoad(restart)).toEqual([]);
});

test("a crash of PostgreSQL loses no acknowledged write, and both servers outlive it", async () => {
  const crash = () =>
    promisify(execFile)("pg_ctlcluster", ["--mode", "immediate", PGVERSION, "regress", "restart"]);
  // Nobody may be told meanwhile that they are signed out.
  expect(await underLoad(crash)).toEqual(["Error: HTTP 500"]);
  for (const turn of [0, 1]) expect((await fetch(`${originOf(turn)}/healthz`)).status).toBe(200);
});
