import { afterAll, beforeEach } from "vitest";
import { type Entry, type EntryValues, entryKind } from "#core/journal/entry.ts";
import { type Changes, put } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { TestDevice } from "#tests/support/device.ts";
import { TEST_S3 } from "#tests/support/files.ts";
import { type Member, signUpAdmin } from "#tests/support/member.ts";
import { idOf, typed } from "#tests/support/records.ts";
import { startTestServer } from "#tests/support/server.ts";
import { runScheduledJob } from "#tests/support/sync.ts";
import { NetworkError } from "#web/store/api.ts";
import type { Send } from "#web/store/sync/sync-device.ts";

// Importing this gives a test file a server, and each of its tests a new member with two devices.

export const server = await startTestServer({ environment: TEST_S3 });
export let member: Member;
export let laptop: TestDevice;
export let phone: TestDevice;

export const ENTRY = { id: idOf(1), kind: entryKind.name };
export const YEAR_MS = 365 * DAY_MS;

export function newDevice(name: string, owner = member): TestDevice {
  return new TestDevice(name, server.clock.now, owner.sync);
}

beforeEach(async () => {
  server.clock.advanceToNoon();
  member = await signUpAdmin(server);
  [laptop, phone] = [newDevice("laptop"), newDevice("phone")];
});
afterAll(server.stop);

/** Writes a second after whatever came before. `content` is what the text should then read. */
export function edit(
  device: TestDevice,
  { content, ...values }: Changes<EntryValues>,
  id = ENTRY.id,
) {
  server.clock.advance(1000);
  const options =
    typeof content === "string" ? { texts: { content: typed.bind(null, content) } } : {};
  return device.write(put(entryKind, id, values, options));
}

/** Undefined if the device lacks the entry or holds its tombstone. */
export async function entryOn(device: TestDevice, id = ENTRY.id): Promise<Entry | undefined> {
  const record = (await device.records()).get(id);
  return record && !record.erased ? readRecord(entryKind, record) : undefined;
}

export async function syncAll(devices = [laptop, phone]): Promise<void> {
  for (const device of [...devices, ...devices]) await device.sync();
}

/** The entry as both devices show it once they have synced. */
export async function settled(): Promise<(Entry | undefined)[]> {
  await syncAll();
  return [await entryOn(laptop), await entryOn(phone)];
}

export const onBoth = <Value>(value: Value) => [value, value];

export async function shareEntry(): Promise<void> {
  await edit(laptop, { title: "Walk", content: "Up the hill" });
  await syncAll();
}

export async function passMonth(): Promise<void> {
  server.clock.advance(31 * DAY_MS);
  await runScheduledJob(server, "empty-old-trash");
}

export const losingReplies: Send = async (request) => {
  await member.sync(request);
  throw new NetworkError("The reply was lost");
};

/** A line on which `meanwhile` happens before the first reply arrives. */
export function slowLine(meanwhile: () => Promise<unknown>): Send {
  const pending = [meanwhile];
  return async (request) => {
    const reply = await member.sync(request);
    await pending.pop()?.();
    return reply;
  };
}
