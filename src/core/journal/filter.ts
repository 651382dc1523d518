import * as z from "zod/mini";
import { weekdayOf } from "#core/time/calendar.ts";
import { type Day, daySchema } from "#core/time/day.ts";
import type { Entry } from "./entry.ts";
import { MOODS } from "./mood.ts";

const ifValid = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);

/** The journal's filters as its address holds them. What cannot be read is left out. */
export const filterSchema = z.object({
  mood: ifValid(z.enum(MOODS)),
  tag: ifValid(z.string()),
  favorite: ifValid(z.literal("true")),
  from: ifValid(daySchema),
  to: ifValid(daySchema),
  weekday: ifValid(z.string().check(z.regex(/^[1-7]$/))),
});
export type EntryFilter = Partial<z.infer<typeof filterSchema>>;

/** An entry that was begun and then emptied. Lists leave it out. */
export function isBlank({ title, content, mood, energy, tags, fileNames }: Entry): boolean {
  return !(title?.trim() || content?.trim() || mood || energy || tags?.length || fileNames?.length);
}

export function matchesFilter(entry: Entry, filter: EntryFilter): boolean {
  const day = entry.when?.date;
  return (
    (!filter.mood || entry.mood === filter.mood) &&
    (!filter.tag || (entry.tags ?? []).includes(filter.tag)) &&
    (!filter.favorite || entry.favorite === true) &&
    (!filter.from || (day !== undefined && day >= filter.from)) &&
    (!filter.to || (day !== undefined && day <= filter.to)) &&
    (!filter.weekday || (day !== undefined && weekdayOf(day) === Number(filter.weekday)))
  );
}

/** Today's date in each earlier year, back to `first`. 29 February shows on the 28th too. */
export function sameDayInEarlierYears(today: Day, first: string): Day[] {
  const date = Temporal.PlainDate.from(today);
  const standsForLeapDay = today.endsWith("02-28") && !date.inLeapYear;
  const dates = standsForLeapDay ? ["02-29", "02-28"] : [today.slice(5)];

  const days: Day[] = [];
  for (let year = date.year - 1; year >= Number(first.slice(0, 4)); year -= 1) {
    days.push(...dates.flatMap((rest) => daySchema.safeParse(`${year}-${rest}`).data ?? []));
  }
  return days;
}
