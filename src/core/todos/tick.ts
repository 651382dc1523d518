import * as z from "zod/mini";
import type { Edit } from "#core/records/edit.ts";
import { create } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { type Day, type When, whenSchema } from "#core/time/day.ts";

/** What became of one occurrence of a repeating task, which is its `parentId`. */
const schema = z.object({
  ...commonFields,
  slot: z.optional(z.string()),
  /** When it was due. */
  when: z.optional(whenSchema),
  /**
   * One for each tap, such as `done 2026-03-05 08:12 UTC`. As a set, unticking takes back only
   * the taps that the device has seen, and never a dose that was taken meanwhile.
   */
  marks: z.optional(z.array(z.string())),
});

export type TickValues = z.infer<typeof schema>;
export const tickKind: Kind<TickValues> = { name: "tick", schema, sets: ["marks"] };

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

/** Done outranks skipped, and otherwise the latest mark stands. */
export function toTicks(records: readonly Item<TickValues>[]): Tick[] {
  return records.flatMap(({ slot, when, marks = [] }) => {
    const sorted = marks.toSorted();
    const mark = sorted.findLast((each) => each.startsWith("done ")) ?? sorted.at(-1);
    const [outcome, date, time, zone] = mark?.split(" ") ?? [];
    const at = whenSchema.safeParse({ date, ...(time && { time }), ...(zone && { zone }) }).data;
    if (!slot || !when || !at) return [];
    const state = outcome === "skipped" ? "skipped" : "done";
    return { slot, state, date: when.date, time: when.time, at };
  });
}

function toMark({ outcome, at }: { outcome: Outcome; at: When }): string {
  return [outcome, at.date, at.time, at.zone].join(" ").trim();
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
    marks: result ? [toMark(result)] : [],
  });
  // In the trash it would hide a later tick from another device.
  return { ...edit, undoClears: ["marks"] };
}
