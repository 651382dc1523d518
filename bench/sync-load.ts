// Run by main.ts, beside a PostgreSQL of its own.
import "temporal-polyfill/global";
import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import type { Cursor } from "#core/sync/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { sessions, users } from "#server/accounts/tables.ts";
import { readConfig } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/open-database.ts";
import { createLog } from "#server/platform/log.ts";
import { Commit } from "#server/sync/commit.ts";
import { idOf, recordOf, stamped } from "#tests/support/records.ts";
import { startInstance } from "../scripts/instance.ts";
import { medianOf, percentileOf, printFigures } from "./figures.ts";

const [DEVICES, AT_ONCE, ROUNDS, SECONDS] = [1000, 16, 7, 5];
const [AUTH_SECRET, METRICS_TOKEN] = [
  randomBytes(32).toString("hex"),
  randomBytes(16).toString("hex"),
];
const settings = { DATABASE_URL: process.env.TEST_DATABASE_URL, AUTH_SECRET, METRICS_TOKEN };
if (!settings.DATABASE_URL) throw new Error("Run it with: npm run bench -- sync");
const config = readConfig(settings);
const database = await openDatabase(config, createLog(config));
const { db } = database;
// The temporary cluster does not wait for the disk, and a real one does.
await database.execute("alter system set fsync = on");
await database.execute("select pg_reload_conf()");
const { origin, stop } = await startInstance({ settings, onLine: console.log });
const agent = new Agent({ keepAlive: true });

interface Device {
  id: string;
  headers: Record<string, string>;
  cursor: Cursor | null;
}

/** Straight into the tables, since a password takes a tenth of a second to hash. Early accounts have premium. */
async function newDevice(): Promise<Device> {
  const id = randomUUID();
  await db.insert(users).values({
    id,
    name: id,
    username: id,
    email: `${id}@example.com`,
    consent: true,
    createdAt: new Date("2023-01-01"),
  });
  await db
    .insert(sessions)
    .values({ id, userId: id, token: id, expiresAt: new Date(Date.now() + 90 * DAY_MS) });
  const signed = encodeURIComponent(
    `${id}.${createHmac("sha256", AUTH_SECRET).update(id).digest("base64")}`,
  );
  return {
    id,
    cursor: null,
    headers: {
      Cookie: `dagbok.session_token=${signed}`,
      [ACCOUNT_HEADER]: id,
      "Content-Type": "application/json",
      "Accept-Encoding": "gzip",
    },
  };
}

let stamps = 0;
const retitled = (id = idOf(1)) =>
  recordOf({ id, fields: stamped({ title: "One field" }, Date.now() - DAY_MS + stamps++) });

/** With Node's own client, which leaves more of the machine to the server than `fetch` does. */
function call({ headers }: Device, path: string, body?: object) {
  return new Promise<NodeJS.ReadableStream>((resolve, reject) =>
    request(origin + path, { method: body ? "POST" : "GET", headers, agent }, (answer) =>
      answer.statusCode === 200
        ? resolve(answer)
        : reject(new Error(`${path} answered ${answer.statusCode}`)),
    )
      .on("error", reject)
      .end(body && JSON.stringify(body)),
  );
}

async function push(device: Device): Promise<void> {
  const { cursor, outcomes } = JSON.parse(
    await text(
      await call(device, "/api/v1/sync", { cursor: device.cursor, changes: [retitled()] }),
    ),
  );
  if (outcomes?.[0]?.outcome !== "accepted") throw new Error("A push was not accepted");
  device.cursor = cursor;
}

function commit(device: Device, ids = [idOf(1)]): Promise<void> {
  return db.transaction(async (transaction) => {
    const begun = await Commit.begin(transaction, device.id, Date.now());
    await begun.load(ids);
    for (const id of ids) begun.write(retitled(id));
    await begun.finish();
    device.cursor = { ...begun.head, position: begun.head.head };
  });
}

/** Any failure ends the benchmark. */
async function sustain(devices: Device[], write: (device: Device) => Promise<void>) {
  const [times, until, waiting]: [number[], number, Device[]] = [
    [],
    performance.now() + SECONDS * 1000,
    [...devices],
  ];
  async function lane(): Promise<void> {
    for (
      let device = waiting.shift();
      device && performance.now() < until;
      device = waiting.shift()
    ) {
      const began = performance.now();
      await write(device);
      times.push(performance.now() - began);
      waiting.push(device);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return times;
}

const rateOf = (rounds: number[][]) =>
  percentileOf(
    rounds.map(({ length }) => length / SECONDS),
    50,
  );

async function syncWith(stored: number): Promise<number> {
  const device = await newDevice();
  for (let start = 0; start < stored; start += 5000)
    await commit(
      device,
      Array.from({ length: 5000 }, (_, index) => idOf(start + index)),
    );
  await database.execute("vacuum analyze");
  return medianOf(501, async () => {
    const began = performance.now();
    await push(device);
    return performance.now() - began;
  });
}

async function serverMegabytes(): Promise<number> {
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

try {
  const devices = await Promise.all(Array.from({ length: DEVICES }, newDevice));
  for (const device of devices)
    (await call(device, "/api/v1/sync/events")).on("error", () => undefined).resume();
  // In turns, since a shared machine's speed drifts by more than the budget's margin.
  const [alone, served]: [number[][], number[][]] = [[], []];
  let megabytes = 0;
  for (let round = 0; round < ROUNDS; round += 1) {
    alone.push(await sustain(devices, commit));
    served.push(await sustain(devices, push));
    megabytes = Math.max(megabytes, await serverMegabytes());
  }
  const [few, many] = [await syncWith(10_000), await syncWith(100_000)];

  const fits = printFigures("One-field pushes, 1,000 devices listening", "Figure", [
    { name: "A second, signed in", value: rateOf(served) },
    { name: "A second, the same transaction through Drizzle alone", value: rateOf(alone) },
    { name: "The second over the first", value: rateOf(alone) / rateOf(served), budget: 2 },
    { name: "95th percentile, ms", value: percentileOf(served.flat(), 95), budget: 200 },
    { name: "The server's memory, MB", value: megabytes, budget: 400 },
    { name: "One sync with 10,000 records stored, ms", value: few },
    { name: "With 100,000, ms", value: many, budget: Math.round(12 * few) / 10 },
  ]);
  if (!fits) process.exitCode = 1;
} finally {
  agent.destroy();
  await stop();
  await database.close();
}
