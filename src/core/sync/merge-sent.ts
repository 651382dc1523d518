import { mergeRecords } from "#core/records/merge.ts";
import { filterValues, mapValues } from "#core/records/objects.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { isAhead, type Stamp } from "#core/records/stamp.ts";

/**
 * Merges on the server. A stored stamp is ahead only if the server's own clock has been put back,
 * as a laptop's may be. No device is allowed to outrank it, so it yields to whatever is sent.
 */
export function mergeSent(stored: SyncRecord, sent: SyncRecord, now: number): SyncRecord {
  const stands = (stamp: Stamp, name: string) => !(name in sent.fields && isAhead(stamp, now));
  const current: SyncRecord = {
    ...stored,
    fields: filterValues(stored.fields, ({ stamp }, name) => stands(stamp, name)),
    ...(stored.erased && {
      erased: { ...stored.erased, stamps: filterValues(stored.erased.stamps, stands) },
    }),
  };
  if (!sent.erased) return mergeRecords(current, sent);

  const stamps = mapValues(sent.erased.stamps, (stamp, name) => {
    const held = current.fields[name]?.stamp;
    return held !== undefined && isAhead(held, now) ? held : stamp;
  });
  return mergeRecords(current, { ...sent, erased: { ...sent.erased, stamps } });
}
