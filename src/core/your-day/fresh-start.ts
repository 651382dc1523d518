import { overviewOf } from "#core/projects/overview.ts";
import { type Blocker, isUnfinished, type Project } from "#core/projects/project.ts";
import type { Edit } from "#core/records/edit.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { listStatus, PRIORITIES, type TodoList, toPriority } from "#core/todos/list.ts";
import { isOpen, type Todo, tallyOf } from "#core/todos/todo.ts";
import { isDue, isLate, itemsOf, leftOver, orderTodos, splitByDay } from "#core/todos/views.ts";
import { changeDay } from "./day-plan.ts";
import { moveAndNote, moveBack } from "./moves.ts";

/** Replanning fills each of the next seven days up to this many tasks. */
const TASKS_A_DAY = 3;
const DAYS_AHEAD = 7;
/** More passed deadlines than this on Today would be the pile again. */
const DEADLINES_KEPT = 3;

interface Plans {
  todos: readonly Todo[];
  lists: readonly TodoList[];
  projects: readonly Project[];
  blockers: readonly Blocker[];
  now: Now;
}

export interface PassedDeadline {
  of: "task" | "list" | "project";
  id: string;
  title: string | undefined;
  day: Day;
}

const isOverdue = (todo: Todo, today: Day) =>
  !todo.repeat && isOpen(todo) && isDue(todo, addDays(today, -1));

/** Of passed deadlines, all but the latest few and those that are planned for today or later. */
function longOverdue(todays: readonly Todo[], today: Day): Todo[] {
  return todays
    .filter((todo) => isOverdue(todo, today) && (!todo.current?.date || isLate(todo, today)))
    .sort((one, other) => (other.task.deadline ?? "").localeCompare(one.task.deadline ?? ""))
    .slice(DEADLINES_KEPT);
}

/** What is left from earlier days and can be moved: nothing essential, and nothing due today. */
export function pileOf(todos: readonly Todo[], today: Day): Todo[] {
  const todays = splitByDay(todos, today).today;
  const repeats = todays.filter(
    (todo) => todo.repeat && !todo.repeat.essential && isOpen(todo) && isLate(todo, today),
  );
  return [...leftOver(todays, today), ...repeats, ...longOverdue(todays, today)];
}

/** What Home lists beside the welcome, which speaks for the rest. */
export function besideWelcome(todays: readonly Todo[], today: Day): Todo[] {
  const pile = new Set(pileOf(todays, today));
  return todays.filter((todo) => !pile.has(todo) && !isOverdue(todo, today));
}

/** The latest first. A list or project that was late before the member left is no news. */
export function passedDeadlines(plans: Plans, since: Day): PassedDeadline[] {
  const { todos, blockers, now } = plans;
  const passed = (
    of: PassedDeadline["of"],
    { id, title }: { id: string; title?: string },
    day?: Day,
  ) => (day && day < now.date && (of === "task" || day >= since) ? { of, id, title, day } : []);
  return [
    ...splitByDay(todos, now.date)
      .today.filter((todo) => isOverdue(todo, now.date))
      .flatMap(({ task }) => passed("task", task, task.deadline)),
    ...plans.lists
      .filter((list) => listStatus(list, tallyOf(itemsOf(todos, list.id)), now.date) === "overdue")
      .flatMap((list) => passed("list", list, list.endDate)),
    ...plans.projects
      .filter((project) => isUnfinished(overviewOf(project, todos, blockers, now).status))
      .flatMap((project) => passed("project", project, project.deadline)),
  ].sort((one, other) => Date.parse(other.day) - Date.parse(one.day));
}

function mostPressingFirst(pile: readonly Todo[]): Todo[] {
  const order = ({ task, repeat }: Todo) =>
    `${repeat ? "" : (task.deadline ?? "~")} ${PRIORITIES.indexOf(toPriority(task.priority))}`;
  return orderTodos(pile, "dayPosition").sort(
    (one, other) => Number(order(one) > order(other)) - Number(order(one) < order(other)),
  );
}

/**
 * Replanning spreads the pile over the coming week, and what does not fit loses its day. Clearing
 * takes every day off. A repeat, which may be the rent, cannot wait without a day and gets one.
 */
export function startAfresh(todos: readonly Todo[], today: Day, how: "replan" | "clear"): Edit[] {
  const days = Array.from({ length: DAYS_AHEAD }, (_, index) => {
    const date = addDays(today, index + 1);
    const planned = todos.filter((todo) => isOpen(todo) && todo.current?.date === date);
    return { date, load: planned.length };
  });

  function dayFor({ repeat, task: { deadline } }: Todo): Day | undefined {
    if (!repeat && how === "clear") return undefined;
    const inTime = days.filter(
      ({ date }) => repeat || !deadline || deadline < today || date <= deadline,
    );
    const lightest = repeat && inTime.toSorted((one, other) => one.load - other.load)[0];
    const day = inTime.find(({ load }) => load < TASKS_A_DAY) ?? lightest;
    if (day) day.load += 1;
    return day?.date;
  }

  return [
    changeDay(today, { freshStart: true }),
    ...mostPressingFirst(pileOf(todos, today)).map((todo) =>
      moveAndNote("freshStartMove", today, todo.id, dayFor(todo)),
    ),
  ];
}

export function undoFreshStart(todos: readonly Todo[], today: Day): Edit[] {
  return [changeDay(today, { freshStart: null }), ...moveBack("freshStartMove", today, todos)];
}
