import { derivedId } from "#core/records/ids.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { dateOf } from "#core/search/record-index.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { buildSamples } from "../scripts/samples/build-samples.ts";

const RECORDS = 50_000;
const DIARY_KINDS = ["entry", "task", "event", "meal", "workout"];

/** Ten years of the demo's samples, whose finished days are copied until there are enough. */
export function tenYearAccount(): SyncRecord[] {
  const samples = buildSamples({ years: 10 });
  const monthAgo = new Date(Date.now() - 30 * DAY_MS).toISOString();
  const isOver = (record: SyncRecord) => {
    const { repeat, done, parentId, scheduleId } = record.fields;
    const isOpen = record.kind === "task" && !done;
    return (
      DIARY_KINDS.includes(record.kind) &&
      !repeat &&
      !isOpen &&
      !parentId &&
      !scheduleId &&
      (dateOf(record) ?? monthAgo) < monthAgo
    );
  };
  const past = samples.filter(isOver);
  const copies = Array.from(
    { length: RECORDS - samples.length },
    (_, index) => past[index % past.length],
  );
  return [
    ...samples,
    ...copies.flatMap((record, index) =>
      record ? { ...record, id: derivedId("copy", String(index)) } : [],
    ),
  ];
}
