import { v7 } from "uuid";
import { type EntryValues, entryKind } from "#core/journal/entry.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { create } from "#core/records/edits.ts";
import { seedText } from "#core/records/long-text.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { daySchema } from "#core/time/day.ts";

/** A Thursday. Tests that depend on the date set the browser's clock to it. */
export const NOW = new Date("2026-03-05T13:05:00Z");

export function entryRecords(
  entries: (Omit<EntryValues, "when"> & { day: string })[],
): SyncRecord[] {
  const edits = entries.map(({ day, content, ...values }) =>
    create(
      entryKind,
      v7(),
      { ...values, when: { date: daySchema.parse(day), time: "09:30", zone: "UTC" } },
      { texts: content ? { content: () => seedText(content) } : {} },
    ),
  );
  return [...applyInMemory(edits, Date.now()).values()];
}
