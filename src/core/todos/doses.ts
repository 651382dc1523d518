import { addDays, type Day, daysBetween, type When } from "#core/time/day.ts";
import { MINUTES_IN_DAY, minuteOf, type Now, whenOf } from "#core/time/now.ts";
import {
  type Dose,
  halfway,
  hasClosedBy,
  minuteSince,
  NIGHT_MINUTES,
  plannedDoses,
  uncovered,
} from "./dose-times.ts";
import { type Repeat, toRepeat } from "./repeat.ts";
import type { EarlierRepeat, TaskValues } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

function missedUnder(
  task: TaskValues,
  earlier: EarlierRepeat,
  date: Day,
  ticks: readonly Tick[],
  now: Now,
): Dose[] {
  const { since, until } = earlier;
  const { dayStartsAt } = now;
  const repeat = toRepeat(earlier.repeat);
  if (!repeat || date > until.date || (since && date < since.date)) return [];
  return uncovered(plannedDoses(repeat, date, dayStartsAt), ticks, task, dayStartsAt)
    .filter((dose) => hasClosedBy(dose, until, dayStartsAt))
    .filter((dose) => !since || !hasClosedBy(dose, since, dayStartsAt))
    .map((dose) => ({ ...dose, state: "missed" }));
}

export function runningEssential({ repeat, paused }: TaskValues): Repeat | undefined {
  return repeat?.essential && !paused ? toRepeat(repeat) : undefined;
}

/** An ordinary repeat can be ticked days late. As a dose, that tick counts when it was made. */
export function asDoses({ repeat }: TaskValues, ticks: readonly Tick[]): readonly Tick[] {
  if (!repeat?.essential) return ticks;
  return ticks.map((tick) =>
    tick.slot === `${tick.date} ${tick.time}` ? tick : { ...tick, date: tick.at.date },
  );
}

/** After a late tick the next dose waits until halfway from then, so the box does not empty at once. */
function opensAfter(dose: Dose, ticks: readonly Tick[], dayStartsAt: string): number {
  const dayBefore = addDays(dose.date, -1);
  const waits = ticks
    .filter(({ at }) => at.date === dose.date || at.date === dayBefore)
    .filter(({ state, at }) => state === "done" && at.time)
    .map(({ at }) => minuteSince(dose.date, at, dayStartsAt))
    .map((minute) => Math.min(halfway(minute, dose.minute), minute + NIGHT_MINUTES, dose.minute));
  return Math.max(dose.opens, ...waits);
}

function dosesUnderRule(task: TaskValues, ticks: readonly Tick[], date: Day, now: Now): Dose[] {
  const { dayStartsAt } = now;
  const repeat = runningEssential(task);
  const planned = repeat ? plannedDoses(repeat, date, dayStartsAt) : [];
  const left = uncovered(planned, ticks, task, dayStartsAt);
  // The clock can go back, in autumn or on a journey, and must not open an earlier dose again.
  const lastTicked = planned.findLast(({ slot }) => ticks.some((tick) => tick.slot === slot));
  const clock = daysBetween(date, now.date) * MINUTES_IN_DAY + now.minute;
  const isOvertaken = date < now.date && ticks.some((tick) => tick.date === now.date);
  const minute = isOvertaken ? Infinity : Math.max(clock, lastTicked?.opens ?? clock);

  return left.flatMap((dose): Dose | [] => {
    if (minute < opensAfter(dose, ticks, dayStartsAt)) return { ...dose, state: "later" };
    if (minute < dose.closes) return dose;
    const wasAsked = !task.since || !hasClosedBy(dose, task.since, dayStartsAt);
    return wasAsked ? { ...dose, state: "missed" } : [];
  });
}

/** A day of an essential repeat, in order. At most one dose of all days is open. */
export function dosesOn(
  task: TaskValues,
  allTicks: readonly Tick[],
  date: Day,
  now: Now,
): Occurrence[] {
  const { dayStartsAt } = now;
  const ticks = allTicks.filter((tick) => tick.date === date);
  const doses = [
    ...dosesUnderRule(task, allTicks, date, now),
    // Last, so that a miss on record outranks the same time under a new rule.
    ...(task.earlierRepeats ?? []).flatMap((earlier) =>
      missedUnder(task, earlier, date, ticks, now),
    ),
  ];

  const minute = ({ time }: Occurrence) => minuteOf(time ?? dayStartsAt, dayStartsAt);
  return [...new Map([...doses, ...ticks].map((dose) => [dose.slot, dose])).values()].sort(
    (first, second) => minute(first) - minute(second),
  );
}

/** Yesterday's last dose while its time reaches into today, and any that was ticked lately. */
export function dosesFromLastNight(task: TaskValues, ticks: readonly Tick[], now: Now) {
  const yesterday = addDays(now.date, -1);
  const repeat = runningEssential(task);
  const last = repeat && plannedDoses(repeat, yesterday, now.dayStartsAt).at(-1);
  const isStillNight = last && MINUTES_IN_DAY + now.minute < last.closes;
  const isRecent = (at: When) =>
    at.date === now.date || now.minute - minuteSince(now.date, at, now.dayStartsAt) < NIGHT_MINUTES;
  return dosesOn(task, ticks, yesterday, now).filter(
    ({ state, at }, index, all) =>
      (at && isRecent(at)) || (isStillNight && index === all.length - 1 && state !== "missed"),
  );
}

/** Whether taking this tick back would leave its dose missed, and not open again. */
export function wouldBeMissed(
  task: TaskValues,
  ticks: readonly Tick[],
  { slot, date }: Occurrence,
  now: Now,
): boolean {
  const misses = (counted: readonly Tick[]) =>
    dosesOn(task, counted, date ?? now.date, now).filter(({ state }) => state === "missed").length;
  return misses(ticks.filter((tick) => tick.slot !== slot)) > misses(ticks);
}

/** Keeps the field under its size limit. */
const MAX_EARLIER_REPEATS = 150;

/** The earlier rules once the running one has ended. One that saw no dose close is left out. */
export function endRunningRule(task: TaskValues, now: Now): EarlierRepeat[] | undefined {
  const repeat = runningEssential(task);
  if (!repeat) return undefined;
  const ended = { repeat, since: task.since, until: whenOf(now) };
  const wasBrief =
    task.since?.date === now.date && missedUnder(task, ended, now.date, [], now).length === 0;
  return wasBrief ? undefined : [...(task.earlierRepeats ?? []), ended].slice(-MAX_EARLIER_REPEATS);
}
