import { addDays, type Day } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { asDoses, dosesFromLastNight, dosesOn, wouldBeMissed } from "./doses.ts";
import type { Tally } from "./list.ts";
import { firstFrom, type Repeat, toRepeat } from "./repeat.ts";
import { lastTick, openOccurrence } from "./series.ts";
import type { Task } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

/** The slot of a task that does not repeat. */
export const ONCE = "once";

/** A task as it stands now. It is one row wherever it shows. */
export interface Todo {
  id: string;
  task: Task;
  repeat?: Repeat;
  /** What its tick box stands for. None while it is paused, or essential and not for today. */
  current?: Occurrence;
  /** All of today's, after any from last night, if it is essential. */
  doses: Occurrence[];
  /** When a series is due again, while it has nothing open. */
  next?: Day;
  lastDone?: Day;
  /** Its ticked dose is over, so unticking would record a miss and open the next. */
  isLocked?: boolean;
}

type Standing = Pick<Todo, "current" | "next" | "isLocked"> & Partial<Pick<Todo, "doses">>;

function essentialStanding(task: Task, repeat: Repeat, ticks: readonly Tick[], now: Now): Standing {
  const doses = [...dosesFromLastNight(task, ticks, now), ...dosesOn(task, ticks, now.date, now)];
  const current =
    doses.find(({ state }) => state === "open") ?? doses.findLast(({ at }) => at !== undefined);
  const isOver = !task.paused && doses.every(({ state }) => state !== "open" && state !== "later");
  const isLocked = current?.at !== undefined && wouldBeMissed(task, ticks, current, now);
  return {
    doses,
    current,
    isLocked,
    next: isOver ? firstFrom(repeat, addDays(now.date, 1)) : undefined,
  };
}

/** What was ticked today stays in its place until tomorrow, so a second tap cannot tick the next. */
function seriesStanding(task: Task, repeat: Repeat, ticks: readonly Tick[], today: Day): Standing {
  const open = task.paused ? undefined : openOccurrence(task, repeat, ticks, today);
  const last = lastTick(ticks);
  return last && last.at.date >= today ? { current: last, next: open?.date } : { current: open };
}

export function toTodo(task: Task, ticks: readonly Tick[], now: Now): Todo {
  const repeat = toRepeat(task.repeat);
  const lastDone = repeat ? lastTick(ticks.filter(({ state }) => state === "done"))?.at : task.done;
  const todo = { id: task.id, task, repeat, doses: [], lastDone: lastDone?.date };
  if (repeat?.essential)
    return { ...todo, ...essentialStanding(task, repeat, asDoses(task, ticks), now) };
  if (repeat) return { ...todo, ...seriesStanding(task, repeat, ticks, now.date) };

  const { done, when } = task;
  const state = done ? "done" : "open";
  return { ...todo, current: { slot: ONCE, state, date: when?.date, time: when?.time, at: done } };
}

export function isOpen({ current }: Todo): boolean {
  return current?.state === "open";
}

/** Ticked on an earlier day, and so out of sight. */
export function isFinished({ repeat, task }: Todo, today: Day): boolean {
  return !repeat && task.done !== undefined && task.done.date < today;
}

/** Each of today's doses counts. What is skipped, missed or paused is neither done nor left. */
export function tallyOf(todos: readonly Todo[]): Tally {
  const states = todos
    .flatMap(({ doses, current }) => (doses.length > 0 ? doses : (current ?? [])))
    .map(({ state }) => state);
  return {
    done: states.filter((state) => state === "done").length,
    total: states.filter((state) => state !== "skipped" && state !== "missed").length,
  };
}
