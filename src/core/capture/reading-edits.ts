import { eventKind } from "#core/calendar/event.ts";
import { withPattern } from "#core/calendar/pattern.ts";
import { formatRule } from "#core/calendar/rule.ts";
import { allDay, timedBetween } from "#core/calendar/timing.ts";
import { wallOf } from "#core/calendar/wall.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { entryKind } from "#core/journal/entry.ts";
import type { Edit } from "#core/records/edit.ts";
import { create } from "#core/records/edits.ts";
import { seedText } from "#core/records/long-text.ts";
import { type Ordered, positionsAfter } from "#core/records/order.ts";
import { type Adding, addItems, startList } from "#core/shopping/item-edits.ts";
import { addDays, type Day, type When } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { type Now, whenOf } from "#core/time/now.ts";
import { weekdaysOf } from "#core/todos/repeat.ts";
import { taskKind } from "#core/todos/task.ts";
import type { Reading } from "./reading.ts";

const USUAL_EVENT_MINUTES = 60;

export interface Surroundings {
  now: Now;
  createdAt: string;
  newId: () => string;
  /** New tasks come after these. */
  taskPositions: Ordered[];
  shopping: Pick<Adding, "listId" | "items" | "products"> & { isUnstarted: boolean };
}

function eventValues(
  { title, day, lastDay, time, minutes = USUAL_EVENT_MINUTES, repeat }: Reading & { kind: "event" },
  now: Now,
) {
  // The calendar's days end at midnight, although the member's may not.
  const shift = time && time < now.dayStartsAt ? 1 : 0;
  const start = wallOf(addDays(day, shift), time);
  const end = wallOf(addDays(lastDay ?? day, shift), time) + minutes * MINUTE_MS;
  const when = time
    ? timedBetween({ start, end }, { zone: now.zone })
    : allDay({ start, end: wallOf(addDays(lastDay ?? day, 1)) });
  if (!repeat) return { title, when };
  const weekdays = weekdaysOf(repeat).map((weekday) => ((weekday - 1 + shift) % 7) + 1);
  return {
    title,
    when,
    repeat: { rules: [formatRule(withPattern({}, { ...repeat, weekdays, mode: "day" }, start))] },
  };
}

function taskValues({ title, day, time, minutes, deadline, repeat }: Reading & { kind: "task" }) {
  const date = day ?? (time ? deadline : undefined);
  const planned = repeat
    ? { repeat: { ...repeat, ...(time && { times: [time] }) } }
    : { when: date && { date, ...(time && { time }) } };
  return { title, deadline, estimateMinutes: minutes, ...planned };
}

/** An earlier day has no time unless one was typed. */
function whenDone(now: Now, date: Day, time?: string): When {
  return date === now.date && !time ? whenOf(now) : { date, zone: now.zone, ...(time && { time }) };
}

const withText = (name: string, text: string | undefined) => ({
  texts: text ? { [name]: () => seedText(text) } : {},
});

/** One action, so that one Undo takes all of it back. */
export function editsFor(readings: readonly Reading[], around: Surroundings): Edit[] {
  const { now, createdAt, newId, shopping } = around;
  const positions = positionsAfter(around.taskPositions, readings.length);
  const edits = readings.flatMap((reading, index): Edit | [] => {
    const task = { createdAt, position: positions[index] };
    switch (reading.kind) {
      case "inbox":
        return create(taskKind, newId(), { ...task, title: reading.title });
      case "task":
        return create(taskKind, newId(), { ...task, ...taskValues(reading) });
      case "event":
        return create(eventKind, newId(), eventValues(reading, now));
      case "workout": {
        const { title: activity, minutes, day, time, text } = reading;
        return create(
          workoutKind,
          newId(),
          { activity, minutes, when: whenDone(now, day, time) },
          withText("notes", text),
        );
      }
      case "mood":
        return create(
          entryKind,
          newId(),
          { createdAt, mood: reading.mood, when: whenDone(now, reading.day) },
          withText("content", reading.text),
        );
      case "entry":
        return create(
          entryKind,
          newId(),
          { createdAt, when: whenOf(now) },
          withText("content", reading.text),
        );
      default:
        return [];
    }
  });

  const items = readings.flatMap((reading) => (reading.kind === "shopping" ? reading.items : []));
  const start =
    items.length > 0 && shopping.isUnstarted ? [startList(shopping.listId, createdAt)] : [];
  return [...edits, ...start, ...addItems(items, { ...shopping, now: createdAt, newId }).edits];
}
