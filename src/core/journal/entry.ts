import * as z from "zod/mini";
import { choice, commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { type DayRule, whenAt, whenOrder, whenSchema } from "#core/time/day.ts";

const schema = z.object({
  ...commonFields,
  when: z.optional(whenSchema),
  title: z.optional(z.string()),
  content: z.optional(z.string()),
  mood: choice,
  energy: choice,
  tags: z.optional(z.array(z.string())),
  favorite: z.optional(z.boolean()),
  createdAt: z.optional(z.iso.datetime()),
  updatedAt: z.optional(z.iso.datetime()),
});

export type EntryValues = z.infer<typeof schema>;
/** Lists add the names of its attachments, which are records of their own. */
export type Entry = Item<EntryValues> & { fileNames?: string[] };

export const entryKind: Kind<EntryValues> = {
  name: "entry",
  schema,
  texts: ["content"],
  sets: ["tags"],
};

export function newEntryValues(now: number, rule: DayRule): EntryValues {
  return { when: whenAt(now, rule), createdAt: new Date(now).toISOString() };
}

/** YYYY-MM, or nothing for an entry without a date. */
export function monthOf({ when }: Entry): string {
  return when?.date.slice(0, 7) ?? "";
}

/** An entry without a date comes first, where it cannot be overlooked. */
export function newestFirst(entries: readonly Entry[], dayStartsAt: string): Entry[] {
  return entries
    .map((entry) => ({
      entry,
      order: `${entry.when ? whenOrder(entry.when, dayStartsAt) : "~"} ${entry.id}`,
    }))
    .sort((first, second) => (first.order < second.order ? 1 : -1))
    .map(({ entry }) => entry);
}
