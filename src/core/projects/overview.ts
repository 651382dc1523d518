import { oneOf } from "#core/records/kind.ts";
import { dayAt, daysBetween } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import type { Tally } from "#core/todos/list.ts";
import { isOpen, type Todo, tallyOf } from "#core/todos/todo.ts";
import { orderTodos } from "#core/todos/views.ts";
import {
  type Blocker,
  isUnfinished,
  PROGRESS_SOURCES,
  PROJECT_PRIORITIES,
  PROJECT_STATUSES,
  type Project,
  type ProjectStatus,
  toProjectPriority,
} from "./project.ts";

/** After this many days without a move, a project shows its motivation. */
const STILL_DAYS = 7;

export interface Overview {
  project: Project;
  status: ProjectStatus;
  progressFrom: (typeof PROGRESS_SOURCES)[number];
  /** Per cent. */
  progress: number;
  tally: Tally;
  nextStep: Todo | undefined;
  openBlockers: number;
  /** Set only for an unfinished project that has lain still. */
  stillDays: number | undefined;
}

/** Changing the project, adding or ticking a task, and clearing a blocker are moves. */
function daysSinceMove(project: Project, todos: Todo[], blockers: Blocker[], now: Now): number {
  const instants = [
    project.createdAt,
    project.updatedAt,
    ...todos.map(({ task }) => task.createdAt),
  ]
    .filter((instant) => instant !== undefined)
    .sort();
  const days = [
    ...instants.slice(-1).map((instant) => dayAt(Date.parse(instant), now)),
    project.startDate,
    ...todos.map((todo) => todo.lastDone),
    ...blockers.map(({ done }) => done?.date),
  ].filter((day) => day !== undefined);
  return daysBetween(days.sort().at(-1) ?? now.date, now.date);
}

export function overviewOf(
  project: Project,
  allTodos: readonly Todo[],
  allBlockers: readonly Blocker[],
  now: Now,
): Overview {
  const own = allTodos.filter(({ task }) => task.projectId === project.id);
  const todos = orderTodos(own, "projectPosition");
  const blockers = allBlockers.filter(({ parentId }) => parentId === project.id);

  // A repeat is never finished, so it would hold the bar back for good.
  const tally = tallyOf(todos.filter(({ repeat }) => !repeat));
  const progressFrom =
    oneOf(PROGRESS_SOURCES, project.progressFrom) ??
    (tally.total > 0 && project.progress === undefined ? "tasks" : "hand");
  const fromTasks = Math.floor((100 * tally.done) / Math.max(tally.total, 1));
  const progress = progressFrom === "hand" ? (project.progress ?? 0) : fromTasks;
  const status =
    oneOf(PROJECT_STATUSES, project.status) ?? (progress > 0 ? "inProgress" : "notStarted");
  const idleDays = daysSinceMove(project, todos, blockers, now);

  return {
    project,
    status,
    progressFrom,
    progress: status === "completed" ? 100 : progress,
    tally,
    nextStep: todos.find(isOpen),
    openBlockers: blockers.filter(({ done }) => !done).length,
    stillDays: isUnfinished(status) && idleDays >= STILL_DAYS ? idleDays : undefined,
  };
}

/** By priority, then by the nearest deadline, then the newest first. */
export function compareProjects({ project: first }: Overview, { project: second }: Overview) {
  const order = ({ priority, deadline, targetEndDate }: Project) =>
    [
      PROJECT_PRIORITIES.length - PROJECT_PRIORITIES.indexOf(toProjectPriority(priority)),
      deadline ?? targetEndDate ?? "~",
    ].join(" ");
  if (order(first) !== order(second)) return order(first) < order(second) ? -1 : 1;
  return first.id < second.id ? 1 : -1;
}

/** The one that Home offers. A project on hold was put down on purpose. */
export function pickStalled(overviews: readonly Overview[]): Overview | undefined {
  return overviews
    .filter(({ stillDays, status }) => stillDays !== undefined && status !== "onHold")
    .sort(compareProjects)[0];
}
