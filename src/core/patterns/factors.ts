import { mealTypeOf } from "#core/food/meal-type.ts";
import type { MealValues } from "#core/food-diary/meal.ts";
import type { EntryValues } from "#core/journal/entry.ts";
import type { DayEvent } from "#core/looking-back/day-events.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { type Day, daysBetween } from "#core/time/day.ts";

/** Something that a day can be with or without. */
export interface Factor {
  kind: "exercise" | "breakfast" | "fullCalendar" | "tag";
  tag?: string;
  /** Undefined where the diary does not say. */
  on(day: Day): boolean | undefined;
}

/** After a longer silence, the member may have stopped logging and not stopped doing. */
export const MAX_GAP_DAYS = 14;
const MAX_TAG_GAP_DAYS = 60;

const FULL_DAY = { events: 3, minutes: 4 * 60 };
const MORNING = { from: "04:00", to: "10:30" };

/** Tells whether a day lies between two logged ones that are at most `gap` days apart. */
function whileLogging(logged: Iterable<Day>, gap: number): (day: Day) => boolean {
  const stretches: DayRange[] = [];
  for (const day of [...logged].sort()) {
    const last = stretches.at(-1);
    if (last && daysBetween(last.to, day) <= gap) last.to = day;
    else stretches.push({ from: day, to: day });
  }
  return (day) => stretches.some(({ from, to }) => day >= from && day <= to);
}

export function exerciseFactor(days: ReadonlySet<Day>): Factor {
  const isLogging = whileLogging(days, MAX_GAP_DAYS);
  return { kind: "exercise", on: (day) => (isLogging(day) ? days.has(day) : undefined) };
}

/** Both sides need two other meals, or days of thorough logging would be set against the rest. */
export function breakfastFactor(meals: ReadonlyMap<Day, readonly MealValues[]>): Factor {
  return {
    kind: "breakfast",
    on(day) {
      const eaten = meals.get(day) ?? [];
      const others = new Set(eaten.map(mealTypeOf));
      const hadBreakfast = others.delete("breakfast");
      if (others.size < 2) return undefined;
      const ateEarly = eaten.some(
        ({ when }) => when?.time && when.time >= MORNING.from && when.time < MORNING.to,
      );
      // It may have been breakfast under another name.
      return ateEarly && !hadBreakfast ? undefined : hadBreakfast;
    },
  };
}

type Timed = Pick<DayEvent, "minutes">;

/** Birthdays and holidays take no time, and show no more than that a calendar is followed. */
export function calendarFactor(events: ReadonlyMap<Day, readonly Timed[]>): Factor {
  const timedOn = (day: Day) => (events.get(day) ?? []).flatMap(({ minutes }) => minutes ?? []);
  const used = [...events.keys()].filter((day) => timedOn(day).length > 0);
  const isLogging = whileLogging(used, MAX_GAP_DAYS);
  return {
    kind: "fullCalendar",
    on(day) {
      if (!isLogging(day)) return undefined;
      const timed = timedOn(day);
      const minutes = timed.reduce((sum, length) => sum + length, 0);
      return timed.length >= FULL_DAY.events || minutes >= FULL_DAY.minutes;
    },
  };
}

/** A day is without a tag only if the member tagged that day, while this tag was in use. */
export function tagFactors(entries: readonly Pick<EntryValues, "when" | "tags">[]): Factor[] {
  const tagged = new Set<Day>();
  const daysOfTags = new Map<string, Set<Day>>();
  for (const { when, tags = [] } of entries) {
    if (!when) continue;
    for (const tag of tags) {
      tagged.add(when.date);
      daysOfTags.set(tag, (daysOfTags.get(tag) ?? new Set<Day>()).add(when.date));
    }
  }
  return [...daysOfTags].map(([tag, days]) => {
    const isInUse = whileLogging(days, MAX_TAG_GAP_DAYS);
    return {
      kind: "tag",
      tag,
      on: (day) => (tagged.has(day) && isInUse(day) ? days.has(day) : undefined),
    };
  });
}
