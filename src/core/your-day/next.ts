import type { Energy } from "#core/journal/mood.ts";
import type { Project } from "#core/projects/project.ts";
import { minuteOf, type Now } from "#core/time/now.ts";
import { type Timed, timelineOf } from "#core/time/timeline.ts";
import { PRIORITIES, type TodoList, toPriority } from "#core/todos/list.ts";
import { isOpen, type Todo } from "#core/todos/todo.ts";
import { isDue, isLate, orderTodos } from "#core/todos/views.ts";

/** A small task takes no longer, and one without an estimate counts as this long. */
const SMALL_MINUTES = 15;
/** Kept free before an appointment, and the shortest time that is worth a start. */
const MARGIN_MINUTES = 5;
/** Something this long, such as a day at work, is a setting and leaves room for tasks. */
const BACKDROP_MINUTES = 180;

/** Why a task is proposed, most pressing first. */
const REASONS = [
  "itsTime",
  "dueNow",
  "lowEnergy",
  "highEnergy",
  "dueSoon",
  "priority",
  "today",
  "waiting",
  "spare",
  "justStart",
] as const;
export type Reason = (typeof REASONS)[number];

export interface Proposal {
  todo: Todo;
  reason: Reason;
  /** What its timer starts with. */
  minutes: number;
}

export interface Situation {
  now: Now;
  energy: Energy | undefined;
  /** Today's events. Tasks that have a time count too. */
  events: readonly Timed[];
  passed: readonly string[];
}

export const minutesOf = ({ task }: Todo) => task.estimateMinutes ?? SMALL_MINUTES;

/** Minutes until its time today, if it has one. */
export function startsIn({ current }: Todo, now: Now): number | undefined {
  const time = current?.date === now.date && current.time;
  return time ? minuteOf(time, now.dayStartsAt) - now.minute : undefined;
}

/** Open tasks without any day, unless their list has not started or their project is put down. */
export function spareTasks(
  plans: { todos: readonly Todo[]; lists: readonly TodoList[]; projects: readonly Project[] },
  { date }: Now,
): Todo[] {
  const resting = new Set<string | undefined>(
    [
      ...plans.lists.filter(({ startDate }) => startDate && startDate > date),
      ...plans.projects.filter(({ status }) => /^(onHold|completed|cancelled)$/.test(status ?? "")),
    ].map(({ id }) => id),
  );
  return plans.todos.filter(
    ({ task, repeat }) =>
      !(repeat || task.when || task.done) &&
      !resting.has(task.parentId) &&
      !resting.has(task.projectId),
  );
}

function reasonFor(todo: Todo, isToday: boolean, { now, energy }: Situation): Reason {
  const { deadline, priority, estimateMinutes = 0 } = todo.task;
  const isSmall = minutesOf(todo) <= SMALL_MINUTES;
  if (Math.abs(startsIn(todo, now) ?? Infinity) <= SMALL_MINUTES) return "itsTime";
  if (isToday && !todo.repeat && isDue(todo, now.date)) return "dueNow";
  if (energy === "low" && !isSmall) return "justStart";
  if (!isToday) return "spare";
  if (energy === "low" && estimateMinutes) return "lowEnergy";
  if (energy === "high" && !isSmall) return "highEnergy";
  if (!todo.repeat && deadline) return "dueSoon";
  if (priority === "high") return "priority";
  return isLate(todo, now.date) ? "waiting" : "today";
}

/** What could be done now, best first, and when the next appointment starts. */
export function proposeNext(todays: readonly Todo[], spare: readonly Todo[], situation: Situation) {
  const { now, energy, events, passed } = situation;
  // A dose is ticked at its time. It is never proposed, so it can never get "Not now".
  const tasks = todays.filter(({ repeat }) => !repeat?.essential);
  const open = tasks.filter(isOpen);
  const ahead = open.filter((todo) => (startsIn(todo, now) ?? 0) > SMALL_MINUTES);
  const appointments = [
    ...events.filter(
      ({ time, minutes = 0 }) =>
        minutes < BACKDROP_MINUTES || minuteOf(time, now.dayStartsAt) > now.minute,
    ),
    ...ahead.map(({ current }) => ({ time: current?.time ?? now.time, isSettled: false })),
  ];
  const { free = Infinity, later } = timelineOf(appointments, now);
  const room = free - MARGIN_MINUTES;

  // A day that is done stays done.
  const isDone = tasks.length > 0 && open.length === 0;
  const own = new Set(todays.map(({ id }) => id));
  const candidates = [
    ...open.filter((todo) => !ahead.includes(todo)),
    ...spare.filter((todo) => !isDone && !own.has(todo.id)),
  ];
  const rank = ({ todo, reason }: Proposal) =>
    ((passed.indexOf(todo.id) + 1) * REASONS.length + REASONS.indexOf(reason)) * PRIORITIES.length +
    PRIORITIES.indexOf(toPriority(todo.task.priority));
  const proposals = orderTodos(room < MARGIN_MINUTES ? [] : candidates, "dayPosition")
    .map<Proposal>((todo) => {
      const reason =
        minutesOf(todo) > room ? "justStart" : reasonFor(todo, own.has(todo.id), situation);
      const isCut = reason === "justStart" || energy === "low";
      return {
        todo,
        reason,
        minutes: Math.min(minutesOf(todo), room, isCut ? SMALL_MINUTES : room),
      };
    })
    .sort((one, other) => rank(one) - rank(other));
  return {
    proposals,
    freeUntil: later.find(({ isSettled }) => !isSettled)?.time,
    /** There is something to do, and no time for it now. */
    isBusy: proposals.length === 0 && candidates.length > 0,
  };
}

/** "Not now" sends a task to the back, so the offers go round. */
export function passOver(passed: readonly string[], id: string): string[] {
  return [...passed.filter((other) => other !== id), id];
}
