import { clampDay, type DayRange } from "#core/time/calendar.ts";
import { addDays, type Day, daySchema } from "#core/time/day.ts";

export const SECTIONS = [
  "mood",
  "doses",
  "done",
  "workouts",
  "meals",
  "events",
  "entries",
] as const;
export type Section = (typeof SECTIONS)[number];

/** As far back as the date picker goes. */
const FIRST_DAY = daySchema.parse("1900-01-01");
const USUAL_DAYS = 30;
/** An empty value would fall out of the address, and bring back the usual sections. */
const NO_SECTIONS = "none";

/** The day that an address names, if it has come, and otherwise today. */
export function dayIn(text: string | undefined, today: Day): Day {
  return clampDay(daySchema.safeParse(text).data ?? today, { from: FIRST_DAY, to: today });
}

export function lastDays(count: number, to: Day): DayRange {
  return { from: addDays(to, 1 - count), to };
}

/** Ends that were picked the wrong way round change places. */
export function rangeIn({ from, to }: { from?: string; to?: string }, today: Day): DayRange {
  const last = dayIn(to, today);
  const first = daySchema.safeParse(from).success
    ? dayIn(from, today)
    : lastDays(USUAL_DAYS, last).from;
  return first <= last ? { from: first, to: last } : { from: last, to: first };
}

/** What the member wrote is never among them unless it is asked for by name. */
export function sectionsIn(text: string | undefined): Section[] {
  return SECTIONS.filter((section) =>
    text === undefined ? section !== "entries" : text.split(".").includes(section),
  );
}

export function sectionsText(sections: readonly Section[]): string {
  return sections.join(".") || NO_SECTIONS;
}
