import type { RecordSummary } from "#core/records/record.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import type { Reading, Source } from "#core/reminders/source.ts";
import { COMMON_READINGS } from "#core/reminders/sources.ts";
import { daysToRead } from "#core/reminders/subject-times.ts";
import type { Day } from "#core/time/day.ts";
import { taskKind } from "#core/todos/task.ts";
import { type DeviceDatabase, EVENT_INDEXES, INDEXES } from "#web/store/database.ts";
import { readAncestors } from "#web/store/read.ts";
import { EVENT_KINDS, HIGHEST, LOWEST } from "#web/store/read-events.ts";
import { readRecordsAtHand } from "#web/store/read-tasks.ts";

function readerOf(db: DeviceDatabase, today: Day) {
  const days = daysToRead(today);
  const searched = new Map<string, Promise<RecordSummary[]>>();
  const readKind = (name: string) => db.records.where("kind").equals(name).toArray();

  return async function read({ kind: { name }, which }: Reading): Promise<RecordSummary[]> {
    const between = (index: string, from: unknown, to: unknown) =>
      db.records.where(index).between([name, from], [name, to], true, true).toArray();
    if (which === "dated") return between(INDEXES.kindAndDate, days.from, days.to);
    if (which === "exceptions") return between(EVENT_INDEXES.slot, LOWEST, HIGHEST);
    if (which === "repeating" && EVENT_KINDS.includes(name)) {
      return between(EVENT_INDEXES.rules, LOWEST, HIGHEST);
    }

    if (which === "all") return readKind(name);

    const reading =
      searched.get(name) ??
      (name === taskKind.name ? readRecordsAtHand(db, today) : readKind(name));
    searched.set(name, reading);
    return (await reading).filter(({ fields }) =>
      which === "repeating" ? fields.repeat?.value : !fields.done?.value,
    );
  };
}

/** What these sources plan from, with the member's settings and answers. */
export function readForReminders(
  db: DeviceDatabase,
  sources: readonly Source[],
  today: Day,
): Promise<RecordSet> {
  const readings = [...COMMON_READINGS, ...sources.flatMap((source) => source.readings)];
  return db.transaction("r", [db.records, db.openTasks], async () => {
    const found = (await Promise.all(readings.map(readerOf(db, today)))).flat();
    const parents = found.filter((record) => sources.some((each) => each.needsChildren?.(record)));
    const children = await db.records
      .where(INDEXES.parentId)
      .anyOf(parents.map(({ id }) => id))
      .toArray();
    const all = [...found, ...children];
    return new RecordSet([...all, ...(await readAncestors(db, all))]);
  });
}
