import { addDays, type Day, daysBetween, type When } from "#core/time/day.ts";
import { MINUTES_IN_DAY, minuteOf } from "#core/time/now.ts";
import { fallsOn, type Repeat } from "./repeat.ts";
import type { TaskValues } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

/** How far a bedtime dose, or a late tick, reaches into the next day. */
export const NIGHT_MINUTES = 6 * 60;

/** One time of an essential repeat on one day. Its minutes count from the start of that day. */
export interface Dose extends Occurrence {
  date: Day;
  minute: number;
  /** From when, and until when, it is the open one. */
  opens: number;
  closes: number;
}

export const halfway = (first: number, second: number) => Math.ceil((first + second) / 2);

export function minuteSince(day: Day, { date, time }: When, dayStartsAt: string): number {
  return daysBetween(day, date) * MINUTES_IN_DAY + minuteOf(time ?? dayStartsAt, dayStartsAt);
}

export function hasClosedBy(dose: Dose, when: When, dayStartsAt: string): boolean {
  return dose.closes <= minuteSince(dose.date, when, dayStartsAt);
}

/**
 * A dose gives way halfway to the next. If it stayed open until the next was due, a member who
 * took the next one a little early would tick the old one, and be asked again minutes later.
 */
export function plannedDoses(repeat: Repeat, date: Day, dayStartsAt: string): Dose[] {
  if (!fallsOn(repeat, date)) return [];
  const times = [...new Set(repeat.times)]
    .map((time) => ({ time, minute: minuteOf(time, dayStartsAt) }))
    .sort((first, second) => first.minute - second.minute);
  const [first, last] = [times[0], times.at(-1)];
  if (!first || !last) {
    return [
      {
        slot: date,
        state: "open",
        date,
        minute: MINUTES_IN_DAY / 2,
        opens: 0,
        closes: MINUTES_IN_DAY,
      },
    ];
  }

  const nightEnds = Math.max(
    MINUTES_IN_DAY,
    Math.min(last.minute + NIGHT_MINUTES, halfway(last.minute, MINUTES_IN_DAY + first.minute)),
  );
  const firstOpens = fallsOn(repeat, addDays(date, -1)) ? nightEnds - MINUTES_IN_DAY : 0;
  return times.map(({ time, minute }, index) => {
    const [before, after] = [times[index - 1], times[index + 1]];
    const opens = before ? halfway(before.minute, minute) : firstOpens;
    const closes = after ? halfway(minute, after.minute) : nightEnds;
    return { slot: `${date} ${time}`, state: "open", date, time, minute, opens, closes };
  });
}

/**
 * The doses of one day that no tick stands for. A tick from before the times were changed stands
 * for the nearest one left, so a day never asks for more doses than it has times. But if the very
 * nearest is ticked, and no rule had both times, two devices have ticked one dose.
 */
export function uncovered(
  doses: Dose[],
  ticks: readonly Tick[],
  { earlierRepeats = [] }: TaskValues,
  dayStartsAt: string,
): Dose[] {
  const wereBoth = (...both: (string | undefined)[]) =>
    earlierRepeats.some(({ repeat }) => both.every((time) => time && repeat.times?.includes(time)));
  const own = ticks.filter(({ date }) => date === doses[0]?.date);
  let left = doses.filter((dose) => !own.some(({ slot }) => slot === dose.slot));
  for (const { slot, time, at } of own.toSorted((one, other) => (one.slot < other.slot ? -1 : 1))) {
    if (doses.some((dose) => dose.slot === slot)) continue;
    const distance = ({ minute }: Dose) =>
      Math.abs(minute - minuteOf(time ?? at.time ?? dayStartsAt, dayStartsAt));
    const byDistance = doses.toSorted((one, other) => distance(one) - distance(other));
    const twin = own.find((tick) => tick.slot === byDistance[0]?.slot);
    if (twin && !wereBoth(time, twin.time)) continue;
    const nearest = byDistance.find((dose) => left.includes(dose));
    left = left.filter((dose) => dose !== nearest);
  }
  return left;
}
