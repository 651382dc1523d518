import type { Day, When } from "#core/time/day.ts";
import { MINUTES_IN_DAY, minuteOf, type Now, whenOf } from "#core/time/now.ts";
import { fallsOn, type Repeat, toRepeat } from "./repeat.ts";
import type { EarlierRepeat, TaskValues } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

/** One time of an essential repeat on one day, and the minutes of that day when it is the open one. */
interface Dose extends Occurrence {
  date: Day;
  opens: number;
  closes: number;
}

/**
 * A dose gives way halfway to the next. If it stayed open until the next was due, a member who
 * took the next one a little early would tick the old one, and be asked again minutes later.
 */
function plannedDoses(repeat: Repeat, date: Day, dayStartsAt: string): Dose[] {
  if (!fallsOn(repeat, date)) return [];
  const times = [...new Set(repeat.times)]
    .map((time) => ({ time, minute: minuteOf(time, dayStartsAt) }))
    .sort((first, second) => first.minute - second.minute);
  if (times.length === 0) {
    return [{ slot: date, state: "open", date, opens: 0, closes: MINUTES_IN_DAY }];
  }
  return times.map(({ time, minute }, index) => {
    const halfwayTo = (other?: { minute: number }) =>
      other && Math.ceil((minute + other.minute) / 2);
    const opens = halfwayTo(times[index - 1]) ?? 0;
    const closes = halfwayTo(times[index + 1]) ?? MINUTES_IN_DAY;
    return { slot: `${date} ${time}`, state: "open", date, time, opens, closes };
  });
}

function hasClosedBy(dose: Dose, { date, time }: When, dayStartsAt: string): boolean {
  if (date !== dose.date) return date > dose.date;
  return dose.closes <= minuteOf(time ?? dayStartsAt, dayStartsAt);
}

/** A tick from before the times were changed still counts, for the dose that is nearest to it. */
function isCovered(dose: Dose, ticks: readonly Tick[], dayStartsAt: string): boolean {
  return ticks.some(({ time, at }) => {
    const minute = minuteOf(time ?? at.time ?? dayStartsAt, dayStartsAt);
    return dose.opens <= minute && minute < dose.closes;
  });
}

function missedUnder(earlier: EarlierRepeat, date: Day, dayStartsAt: string): Dose[] {
  const { since, until } = earlier;
  const repeat = toRepeat(earlier.repeat);
  if (!repeat || date > until.date || (since && date < since.date)) return [];
  return plannedDoses(repeat, date, dayStartsAt)
    .filter((dose) => hasClosedBy(dose, until, dayStartsAt))
    .filter((dose) => !since || !hasClosedBy(dose, since, dayStartsAt))
    .map((dose) => ({ ...dose, state: "missed" }));
}

export function runningEssential({ repeat, paused }: TaskValues): Repeat | undefined {
  return repeat?.essential && !paused ? toRepeat(repeat) : undefined;
}

function dosesUnderRule(task: TaskValues, ticks: readonly Tick[], date: Day, now: Now): Dose[] {
  const { dayStartsAt } = now;
  const repeat = runningEssential(task);
  const planned = repeat ? plannedDoses(repeat, date, dayStartsAt) : [];
  // The clock can go back, in autumn or on a journey, and must not open an earlier dose again.
  const lastTicked = planned.findLast((dose) => isCovered(dose, ticks, dayStartsAt));
  const today = Math.max(now.minute, lastTicked?.opens ?? 0);
  const minute = date === now.date ? today : date < now.date ? MINUTES_IN_DAY : -1;

  return planned.flatMap((dose): Dose | [] => {
    if (minute < dose.opens) return { ...dose, state: "later" };
    if (minute < dose.closes) return dose;
    const wasAsked = !task.since || !hasClosedBy(dose, task.since, dayStartsAt);
    return wasAsked ? { ...dose, state: "missed" } : [];
  });
}

/** A day of an essential repeat, in order. At most one dose is open, and only today. */
export function dosesOn(
  task: TaskValues,
  allTicks: readonly Tick[],
  date: Day,
  now: Now,
): Occurrence[] {
  const { dayStartsAt } = now;
  const ticks = allTicks.filter((tick) => tick.date === date);
  const doses = [
    ...(task.earlierRepeats ?? []).flatMap((earlier) => missedUnder(earlier, date, dayStartsAt)),
    ...dosesUnderRule(task, ticks, date, now),
  ].filter((dose) => !isCovered(dose, ticks, dayStartsAt));

  const minute = ({ time }: Occurrence) => minuteOf(time ?? dayStartsAt, dayStartsAt);
  return [...new Map([...doses, ...ticks].map((dose) => [dose.slot, dose])).values()].sort(
    (first, second) => minute(first) - minute(second),
  );
}

/** Keeps the field under its size limit. */
const MAX_EARLIER_REPEATS = 150;

/** The earlier rules once the running one has ended. One that saw no dose close is left out. */
export function endRunningRule(task: TaskValues, now: Now): EarlierRepeat[] | undefined {
  const repeat = runningEssential(task);
  if (!repeat) return undefined;
  const ended = { repeat, since: task.since, until: whenOf(now) };
  const wasBrief =
    task.since?.date === now.date && missedUnder(ended, now.date, now.dayStartsAt).length === 0;
  return wasBrief ? undefined : [...(task.earlierRepeats ?? []), ended].slice(-MAX_EARLIER_REPEATS);
}
