import { put } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import { DEADLINE_LEADS, defaultLeads } from "#core/reminders/leads.ts";
import type { Context, Source, Subject } from "#core/reminders/source.ts";
import { daysInReach, instantIn, isInReach, onDay } from "#core/reminders/subject-times.ts";
import { whenOf } from "#core/time/now.ts";
import { plannedDoses } from "./dose-times.ts";
import { asDoses, dosesOn } from "./doses.ts";
import { type Repeat, toRepeat } from "./repeat.ts";
import { openOccurrence } from "./series.ts";
import { type Task, type TaskValues, taskKind } from "./task.ts";
import { type Tick, tickEdit, tickKind, toTicks } from "./tick.ts";

const TIME_FIELDS = ["when", "repeat", "notBefore", "paused", "done", "reminderTimes"];
const DEADLINE = "deadline";
const DEADLINE_FIELDS = [DEADLINE, "done", "deadlineReminderTimes"];

type Times = Omit<Subject, "title" | "link" | "setAt">;

export function timesOfTask({ repeat, when }: TaskValues): string[] {
  return [(repeat ? repeat.times : when?.time) ?? []].flat();
}

export function hasTime(task: TaskValues): boolean {
  return timesOfTask(task).length > 0;
}

/** For its planned day or repeat. A dose rings at its very time. */
export function leadsOfTask(task: TaskValues, defaultLeadTime: number): number[] {
  if (task.reminderTimes) return task.reminderTimes;
  return defaultLeads(hasTime(task), task.repeat?.essential ? 0 : defaultLeadTime);
}

function singleTimes(task: Task, leads: number[], context: Context): Times[] {
  const { id: recordId, when, deadline } = task;
  const { settings } = context;
  const times: Times[] = [];
  if (task.done) return times;
  if (when && isInReach(when.date, leads, context)) {
    const turn = { recordId, date: when.date, time: when.time };
    const isFixed = when.time !== undefined || (deadline !== undefined && deadline <= when.date);
    times.push({ ...onDay(turn, settings), leads, isFixed });
  }
  const deadlineLeads = task.deadlineReminderTimes ?? DEADLINE_LEADS;
  if (deadline && isInReach(deadline, deadlineLeads, context)) {
    const turn = { recordId, date: deadline, slot: DEADLINE };
    times.push({ ...onDay(turn, settings), leads: deadlineLeads, isDeadline: true });
  }
  return times;
}

/** Each day is asked what was open on it, since one that quiet hours held can ring the day after. */
function seriesTimes(task: Task, repeat: Repeat, ticks: Tick[], leads: number[], context: Context) {
  return daysInReach(leads, context).flatMap((day): Times | [] => {
    const { date, time, slot } = openOccurrence(task, repeat, ticks, day);
    const isOvertaken = ticks.some((tick) => tick.date > day && tick.date <= context.now.date);
    if (date !== day || isOvertaken) return [];
    return { ...onDay({ recordId: task.id, date, time, slot }, context.settings), leads };
  });
}

/** A dose stops reminding when it gives way to the next, or it could be taken twice. */
function doseTimes(task: Task, repeat: Repeat, ticks: Tick[], leads: number[], context: Context) {
  const { now } = context;
  return daysInReach(leads, context).flatMap((day) => {
    const waiting = dosesOn(task, asDoses(task, ticks), day, now)
      .filter(({ state }) => state === "open" || state === "later")
      .map(({ slot }) => slot);
    return plannedDoses(repeat, day, now.dayStartsAt)
      .filter(({ slot }) => waiting.includes(slot))
      .map<Times>(({ date, time, slot, closes }) => ({
        ...onDay({ recordId: task.id, date, time, slot }, now),
        until: instantIn(date, closes, now),
        leads,
        isEssential: true,
      }));
  });
}

export const taskSource: Source = {
  name: "task",
  page: "todoLists",
  readings: [
    { kind: taskKind, which: "notDone" },
    { kind: taskKind, which: "repeating" },
    { kind: tickKind, which: "dated" },
  ],
  // It counts from its last tick, however long ago that was.
  needsChildren: (record) =>
    record.kind === taskKind.name &&
    record.fields.repeat !== undefined &&
    readRecord(taskKind, record).repeat?.afterFinish === true,

  subjects(records, context) {
    const allTicks = records.items(tickKind);
    function timesOf(task: Task): Times[] {
      const leads = leadsOfTask(task, context.choices.defaultLeadTime);
      const repeat = toRepeat(task.repeat);
      if (!repeat) return singleTimes(task, leads, context);
      if (task.paused) return [];
      const ticks = toTicks(allTicks.filter(({ parentId }) => parentId === task.id));
      return (repeat.essential ? doseTimes : seriesTimes)(task, repeat, ticks, leads, context);
    }
    return records.items(taskKind).flatMap((task) =>
      timesOf(task).map((times) => ({
        ...times,
        title: task.title,
        link: `/todos?task=${task.id}`,
        followsDefault: !task.reminderTimes && !times.isDeadline && !times.isEssential,
        setAt: records.writtenAt(task.id, times.isDeadline ? DEADLINE_FIELDS : TIME_FIELDS),
      })),
    );
  },

  complete({ recordId, date, time, slot }, _, now) {
    const at = whenOf(now);
    return slot === undefined || slot === DEADLINE
      ? put(taskKind, recordId, ({ done }) => ({ done: done ?? at }))
      : tickEdit(recordId, { slot, date, time, state: "open" }, { outcome: "done", at });
  },
};
