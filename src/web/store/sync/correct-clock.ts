import { stampsOf } from "#core/records/record.ts";
import { isAhead, laterStamp } from "#core/records/stamp.ts";
import type { Page } from "#core/sync/protocol.ts";
import { restamp } from "#core/sync/restamp.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { type DeviceClock, observe, offsetFrom } from "#web/store/clock.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { loadRecords, saveRecords } from "#web/store/stored-records.ts";

/** On the device's own clock. */
export interface Timing {
  sentAt: number;
  answeredAt: number;
}

/** Takes in the server's time and stamps. Returns whether unsent stamps must be replaced. */
export function learnTime(clock: DeviceClock, page: Page, { sentAt, answeredAt }: Timing): boolean {
  const stamps = page.records.flatMap(stampsOf).filter((stamp) => !isAhead(stamp, page.serverTime));
  clock.seen = stamps.reduce(laterStamp, clock.seen);
  observe(clock, stamps);

  // An answer that waited in a sleeping laptop tells an old time.
  const isFresh = Math.abs(answeredAt - sentAt) < MINUTE_MS;
  const wasHandedBack = page.outcomes.some(({ outcome }) => outcome === "ahead");
  if (!isFresh && !wasHandedBack) return false;

  clock.offset = offsetFrom(page.serverTime, answeredAt);
  return wasHandedBack || isAhead(clock.last, page.serverTime);
}

/** Returns whether any record got a new stamp. */
export async function restampUnsent(
  db: DeviceDatabase,
  clock: DeviceClock,
  serverTime: number,
): Promise<boolean> {
  const unsent = await loadRecords(db, await db.outbox.toCollection().primaryKeys());
  const { records, last } = restamp([...unsent.values()], { ...clock, serverTime });
  clock.last = last;
  await saveRecords(db, records);
  return records.length > 0;
}
