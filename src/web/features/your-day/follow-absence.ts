import { liveQuery } from "dexie";
import { entryKind } from "#core/journal/entry.ts";
import type { DayRule } from "#core/time/day.ts";
import { nowAt } from "#core/time/now.ts";
import { taskKind } from "#core/todos/task.ts";
import { tickKind } from "#core/todos/tick.ts";
import { type Absence, absenceOf } from "#core/your-day/absence.ts";
import { dayPlanKind } from "#core/your-day/day-plan.ts";
import { type Device, type DeviceDatabase, INDEXES, ONLY_ROW } from "#web/store/database.ts";
import type { Sync } from "#web/store/sync/start-sync.ts";
import { readProgress } from "#web/store/use-progress.ts";

/** How long Home waits to hear from other devices. It shows then, and the welcome may follow. */
const PATIENCE_MS = 2000;
const LATEST = 60;

/** Visits tell of all that is done in the app. The others, of a tick on a notification. */
async function readSigns(db: DeviceDatabase) {
  const latest = [dayPlanKind, tickKind, entryKind].map(({ name }) =>
    db.records
      .where(INDEXES.kindAndDate)
      .between([name, ""], [name, "~"])
      .reverse()
      .limit(LATEST)
      .toArray(),
  );
  const tasks = db.records.where("kind").equals(taskKind.name).toArray();
  return (await Promise.all([...latest, tasks])).flat();
}

/** Null also while the history is on its way, since the latest signs come last. */
export async function readAbsence(db: DeviceDatabase, rule: DayRule, instant: number) {
  if ((await readProgress(db)) < 1) return null;
  const clock = await db.clock.get(ONLY_ROW);
  return absenceOf(await readSigns(db), clock?.device, nowAt(instant, rule)) ?? null;
}

/**
 * Reports an absence, or null. A device that has lain unused looks just like a member who has been
 * away, so unless it is their only one it first has to sync. Returns how to stop.
 */
export function followAbsence(
  { db, now }: Device,
  sync: Sync,
  rule: DayRule,
  report: (absence: Absence | null) => void,
): () => void {
  let hasSynced = false;
  let isPatient = !sync.state.get().problem;

  function weigh(absence: Absence | null): void {
    if (!absence || hasSynced) report(absence);
    else if (!isPatient) report(absence.isCertain ? absence : null);
  }
  const watch = () =>
    liveQuery(async () => readAbsence(db, rule, now())).subscribe(weigh, () => report(null));
  let subscription = watch();
  function stopWaiting(): void {
    isPatient = false;
    subscription.unsubscribe();
    subscription = watch();
  }

  const timer = setTimeout(stopWaiting, PATIENCE_MS);
  const unsubscribe = sync.state.subscribe(() => {
    if (hasSynced) return;
    hasSynced = !sync.state.get().problem;
    stopWaiting();
  });
  sync.ask();
  return () => {
    clearTimeout(timer);
    unsubscribe();
    subscription.unsubscribe();
  };
}
