import * as z from "zod/mini";
import type { Edit } from "#core/records/edit.ts";
import { create } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { choice, commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { type Day, type When, whenSchema } from "#core/time/day.ts";

/** What became of one occurrence of a repeating task, which is its `parentId`. */
const schema = z.object({
  ...commonFields,
  slot: z.optional(z.string()),
  /** When it was due. */
  when: z.optional(whenSchema),
  /** `done` or `skipped`, always written together with `at`. Unticking clears both. */
  outcome: choice,
  at: z.optional(whenSchema),
});

export type TickValues = z.infer<typeof schema>;
export const tickKind: Kind<TickValues> = { name: "tick", schema };

export type Outcome = "done" | "skipped";

export interface Occurrence {
  /** Names the occurrence alike on every device. It is part of the stored format. */
  slot: string;
  state: Outcome | "open" | "missed" | "later";
  date?: Day;
  time?: string;
  /** When it was ticked or skipped. */
  at?: When;
}

/** An occurrence that was ticked or skipped. */
export interface Tick extends Occurrence {
  state: Outcome;
  date: Day;
  at: When;
}

export function toTicks(records: readonly Item<TickValues>[]): Tick[] {
  return records.flatMap(({ slot, when, outcome, at }) => {
    if (!slot || !when || !outcome || !at) return [];
    const state = outcome === "skipped" ? "skipped" : "done";
    return { slot, state, date: when.date, time: when.time, at };
  });
}

/** The id is derived, so two devices that tick one occurrence write one record. */
export function tickEdit(
  taskId: string,
  { slot, date, time }: Occurrence,
  result: { outcome: Outcome; at: When } | undefined,
): Edit {
  const edit = create(tickKind, derivedId("tick", taskId, slot), {
    parentId: taskId,
    slot,
    when: date && { date, ...(time && { time }) },
    outcome: result?.outcome ?? null,
    at: result?.at ?? null,
  });
  // In the trash it would hide a later tick from another device.
  return { ...edit, undoClears: ["outcome", "at"] };
}
