import { roleOf } from "#core/areas/areas.ts";
import { eventKind } from "#core/calendar/event.ts";
import { spanOf } from "#core/calendar/timing.ts";
import { dayOf, timeOf } from "#core/calendar/wall.ts";
import { zoneNamed } from "#core/calendar/zone.ts";
import { isInDiary, withPlanned, workoutKind } from "#core/exercise/workout.ts";
import { nutrientsOf } from "#core/food/nutrients.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { entryKind } from "#core/journal/entry.ts";
import { readRecord } from "#core/records/kind.ts";
import { placementOf } from "#core/records/placement.ts";
import { type SyncRecord, titleOf } from "#core/records/record.ts";
import { checkChange } from "#core/sync/check-change.ts";
import { type Day, whenSchema } from "#core/time/day.ts";
import { listKind } from "#core/todos/list.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";

export interface Description {
  kind: string;
  title: string;
  date: Day | null;
  time?: string;
  content?: string;
  tags?: string[];
}

export interface ImportItem extends Description {
  trashed?: true;
  /** A field that would stay on the device, because the server never takes its value. */
  setAside?: string;
}

function describeEntry(record: SyncRecord) {
  const { title = "", when, content, mood, energy, tags, favorite } = readRecord(entryKind, record);
  const details = { time: when?.time, mood, energy, tags, favorite, content };
  return { kind: "entry", title, date: when?.date ?? null, ...details };
}

function describeTask(record: SyncRecord) {
  const {
    title = "",
    when,
    repeat,
    done,
    notes,
    deadline,
    priority,
  } = readRecord(taskKind, record);
  const details = { time: when?.time, deadline, priority, repeat, done: done?.date, notes };
  return { kind: "task", title, date: when?.date ?? repeat?.start ?? null, ...details };
}

function describeStep(record: SyncRecord) {
  return { kind: "task", title: readRecord(stepKind, record).title ?? "", date: null, step: true };
}

function describeWorkout(record: SyncRecord) {
  const workout = withPlanned(readRecord(workoutKind, record));
  if (!isInDiary(workout)) return undefined;
  const { activity = "", when, minutes, notes } = workout;
  const details = { time: when?.time, minutes, notes };
  return { kind: "workout", title: activity, date: when?.date ?? null, ...details };
}

function describeMeal(record: SyncRecord) {
  const { food = "", when, mealType, serving, notes, ...meal } = readRecord(mealKind, record);
  const details = { time: when?.time, mealType, ...serving, ...nutrientsOf(meal), notes };
  return { kind: "meal", title: food, date: when?.date ?? null, ...details };
}

/** An exception counts with its series, unless the file holds it alone. */
function describeEvent(record: SyncRecord, records: Map<string, SyncRecord>, zone: string) {
  const { title = "", when, parentId = "", ...event } = readRecord(eventKind, record);
  if (!when || records.has(parentId)) return undefined;
  const { start } = spanOf(when, zoneNamed(zone));
  const { location, description, color, favorite, reminderTimes, repeat } = event;
  const details = { location, description, color, favorite, reminderTimes, repeat };
  return { kind: "event", title, date: dayOf(start), time: when.time && timeOf(start), ...details };
}

function describeByName(record: SyncRecord) {
  const when = whenSchema.safeParse(record.fields.when?.value).data;
  const title = titleOf(record) ?? "";
  return { kind: record.kind, title, date: when?.date ?? null, time: when?.time };
}

type Describe = (
  record: SyncRecord,
  records: Map<string, SyncRecord>,
  zone: string,
) => Description | undefined;

/** The kinds of which more than a name is told. A to-do list is told by its tasks. */
const DESCRIBERS = new Map<string, Describe>([
  [eventKind.name, describeEvent],
  [entryKind.name, describeEntry],
  [taskKind.name, describeTask],
  [listKind.name, () => undefined],
  [stepKind.name, describeStep],
  [mealKind.name, describeMeal],
  [workoutKind.name, describeWorkout],
]);

/** Undefined for a record that a member would not count as a thing, such as the settings. */
export const describeItem: Describe = (record, records, zone) => {
  const describe = DESCRIBERS.get(record.kind);
  if (describe) return describe(record, records, zone);
  return roleOf(record.kind)?.is === "item" ? describeByName(record) : undefined;
};

export function listItems(records: Map<string, SyncRecord>, zone: string): ImportItem[] {
  return [...records.values()].flatMap((record) => {
    const item: ImportItem | undefined = describeItem(record, records, zone);
    if (!item) return [];

    if (placementOf(record, (id) => records.get(id)) !== "live") item.trashed = true;
    const checked = checkChange({ ...record, texts: {} });
    if ("outcome" in checked) item.setAside = checked.field;
    return item;
  });
}
