import { zoneNamed } from "#core/calendar/zone.ts";
import type { Source, Subject } from "#core/reminders/source.ts";
import { daySchema, whenAt } from "#core/time/day.ts";
import { taskKind } from "#core/todos/task.ts";
import { taskSource } from "#core/todos/task-reminders.ts";
import { tickKind, toTicks } from "#core/todos/tick.ts";
import { ONCE } from "#core/todos/todo.ts";
import { FORGOTTEN_MS, timerKind } from "./timer.ts";

/** As a reminder, the end of a timer also reaches a phone that has gone to sleep. */
export const timerSource: Source = {
  name: "timer",
  page: "todoLists",
  readings: [
    { kind: timerKind, which: "dated" },
    { kind: tickKind, which: "dated" },
  ],

  subjects: (records, { settings }) =>
    records.items(timerKind).flatMap(({ parentId, run }): Subject | [] => {
      const task = parentId && records.item(taskKind, parentId);
      if (!task || task.done || run?.endsAt === undefined) return [];
      const ticks = toTicks(records.items(tickKind).filter((tick) => tick.parentId === task.id));
      if (ticks.some(({ slot }) => slot === run.slot)) return [];

      const { date, time } = whenAt(run.endsAt, settings);
      return {
        turn: { recordId: task.id, date, time, ...(run.slot !== ONCE && { slot: run.slot }) },
        title: task.title,
        link: `/focus?task=${task.id}`,
        wall: zoneNamed(settings.zone).toWall(run.endsAt),
        start: run.endsAt,
        until: run.endsAt + FORGOTTEN_MS,
        leads: [0],
        setAt: 0,
        isTimer: true,
      };
    }),

  // The turn has the timer's end, which can lie on another day than its occurrence.
  complete({ recordId, slot, date }, stored, now) {
    const due = daySchema.safeParse(slot).data ?? date;
    return taskSource.complete?.({ recordId, slot, date: due }, stored, now);
  },
};
