import { mapValues } from "#core/records/objects.ts";
import { type SyncRecord, stampsOf } from "#core/records/record.ts";
import {
  EARLIEST_STAMP,
  isAhead,
  laterStamp,
  type Stamp,
  stampAfter,
} from "#core/records/stamp.ts";

export interface Restamped {
  records: SyncRecord[];
  last: Stamp;
}

/**
 * Replaces the stamps that are ahead, in their order and after everything else that the device
 * has written or `seen`. The others stay: they may already have been accepted, and a new stamp
 * would let them win over a later edit.
 */
export function restamp(
  unsent: SyncRecord[],
  { seen, serverTime, device }: { seen: Stamp; serverTime: number; device: string },
): Restamped {
  const stamps = [...new Set(unsent.flatMap(stampsOf))].sort();
  let last = [seen, ...stamps]
    .filter((stamp) => !isAhead(stamp, serverTime))
    .reduce(laterStamp, EARLIEST_STAMP);

  const replacements = new Map<Stamp, Stamp>();
  for (const stamp of stamps.filter((candidate) => isAhead(candidate, serverTime))) {
    last = stampAfter(last, serverTime, device);
    replacements.set(stamp, last);
  }

  const replace = (stamp: Stamp) => replacements.get(stamp) ?? stamp;
  const records = unsent
    .filter((record) => stampsOf(record).some((stamp) => replacements.has(stamp)))
    .map(({ erased, ...record }) => ({
      ...record,
      fields: mapValues(record.fields, ({ value, stamp }) => ({ value, stamp: replace(stamp) })),
      ...(erased && { erased: { ...erased, stamps: mapValues(erased.stamps, replace) } }),
    }));
  return { records, last };
}
