import { eventSource } from "#core/calendar/event-reminders.ts";
import { exerciseSource } from "#core/exercise/exercise-reminders.ts";
import { timerSource } from "#core/focus/timer-reminders.ts";
import { journalSource } from "#core/journal/journal-reminders.ts";
import { mealSource } from "#core/meal-plan/meal-reminders.ts";
import { projectSource } from "#core/projects/project-reminders.ts";
import type { Edit } from "#core/records/edit.ts";
import type { RecordSummary } from "#core/records/record.ts";
import { settingsKind } from "#core/settings/settings.ts";
import type { Now } from "#core/time/now.ts";
import { listSource } from "#core/todos/list-reminders.ts";
import { taskSource } from "#core/todos/task-reminders.ts";
import { dayPlanKind } from "#core/your-day/day-plan.ts";
import { answerEdit, answerKind, type Rung } from "./answer.ts";
import { PAGE_SWITCHES, type ReminderSettings, reminderSettingsKind } from "./settings.ts";
import type { Reading, Source } from "./source.ts";

export const SOURCES: readonly Source[] = [
  eventSource,
  taskSource,
  listSource,
  mealSource,
  exerciseSource,
  projectSource,
  journalSource,
  timerSource,
];

/** What every plan needs, whatever its sources. */
export const COMMON_READINGS: readonly Reading[] = [
  { kind: settingsKind, which: "all" },
  { kind: reminderSettingsKind, which: "all" },
  { kind: answerKind, which: "dated" },
  { kind: dayPlanKind, which: "dated" },
];

export function sourcesFor(choices: ReminderSettings): Source[] {
  return SOURCES.filter(
    (source) => source === timerSource || (choices.enabled && choices[PAGE_SWITCHES[source.page]]),
  );
}

/** What can be ticked is, so unticking it brings the reminder back. Anything else stops reminding. */
export function completeEdit(rung: Rung, stored: RecordSummary | undefined, now: Now): Edit {
  const source = SOURCES.find(({ name }) => name === rung.source);
  // A notification can outlast its record, and writing to a tombstone would revive it.
  const tick = stored?.erased ? undefined : source?.complete?.(rung.turn, stored, now);
  return tick ?? answerEdit(rung, { status: "completed" });
}
