import { addDays, type Day } from "#core/time/day.ts";
import { addPeriods, firstFrom, lastUntil, type Repeat } from "./repeat.ts";
import type { TaskValues } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

function latest(...days: [Day, ...(Day | undefined)[]]): Day {
  return days.reduce<Day>((last, day) => (day && day > last ? day : last), days[0]);
}

export function lastTick(ticks: readonly Tick[]): Tick | undefined {
  const order = ({ at, date, slot }: Tick) => `${at.date} ${date} ${slot}`;
  return ticks.toSorted((first, second) => (order(first) < order(second) ? -1 : 1)).at(-1);
}

/** The newest day that has come, unless it is dealt with. Older ones are never asked for. */
function dueBySchedule(task: TaskValues, repeat: Repeat, ticks: readonly Tick[], today: Day): Day {
  const horizon = latest(today, task.notBefore);
  const last = lastUntil(repeat, horizon);
  const isDealtWith = (day: Day) =>
    (task.since !== undefined && day < task.since.date) ||
    ticks.some(({ date }) => date >= day && date <= horizon);
  if (last && !isDealtWith(last)) return last;

  let next = firstFrom(repeat, addDays(horizon, 1));
  while (ticks.some(({ date }) => date === next)) next = firstFrom(repeat, addDays(next, 1));
  return next;
}

function dueAfterFinish(task: TaskValues, repeat: Repeat, last: Tick | undefined): Day {
  if (!last) return latest(repeat.start, task.since?.date);
  // Skipping early must not bring the next one closer.
  const from = last.state === "skipped" ? latest(last.at.date, last.date) : last.at.date;
  return latest(addPeriods(from, repeat), repeat.start, task.since?.date);
}

/** The one open occurrence of a repeat that is not essential. */
export function openOccurrence(
  task: TaskValues,
  repeat: Repeat,
  ticks: readonly Tick[],
  today: Day,
): Occurrence & { date: Day } {
  const last = lastTick(ticks);
  const due = repeat.afterFinish
    ? dueAfterFinish(task, repeat, last)
    : dueBySchedule(task, repeat, ticks, today);
  return {
    slot: repeat.afterFinish ? `after ${last?.at.date ?? "start"}` : due,
    state: "open",
    date: latest(due, task.notBefore),
    time: repeat.times?.[0],
  };
}
