import type { ExpandRule } from "#core/calendar/rule.ts";
import { derivedId } from "#core/records/ids.ts";
import { SETTINGS_ID, settingsKind, withDefaults } from "#core/settings/settings.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { nowAt } from "#core/time/now.ts";
import { isOptional, NO_QUIET, type Quiet, quietIn } from "#core/your-day/quiet.ts";
import { type Answer, answerKind, type Rung } from "./answer.ts";
import { afterQuietHours, keepsQuietHours } from "./quiet-hours.ts";
import type { RecordSet } from "./record-set.ts";
import { type GivenAnswer, type Ring, ringsOf } from "./rings.ts";
import {
  PAGE_SWITCHES,
  REMINDER_DEFAULTS,
  REMINDER_SETTINGS_ID,
  type ReminderSettings,
  type RemindingPage,
  reminderSettingsKind,
} from "./settings.ts";
import type { Context, Source, Subject } from "./source.ts";
import { sourcesFor } from "./sources.ts";
import { LOOK_BACK_DAYS } from "./subject-times.ts";

/** A reminder whose time has come, and which is neither answered nor too late. */
export interface DueReminder extends Rung {
  page: RemindingPage;
  subject: Subject;
  /** The one that may sound now. Any before it, missed in downtime, are passed over. */
  ring: Ring | undefined;
  /** The rank of the ring that `ring` repeats, or else its own. */
  firstRank: number;
  until: number;
}

export interface Plan {
  due: DueReminder[];
  /** When the next reminder shows, rings or ends. If none does, the plan holds for 24 hours. */
  nextAt: number;
}

export interface Circumstances {
  now: number;
  /** Where the member is, for when their settings name no zone. */
  deviceZone: string;
  expand: ExpandRule;
  shouldStop?: () => boolean;
}

export function choicesIn(records: RecordSet): ReminderSettings {
  return { ...REMINDER_DEFAULTS, ...records.item(reminderSettingsKind, REMINDER_SETTINGS_ID) };
}

function chosenAt(records: RecordSet, ...names: (keyof ReminderSettings)[]): number {
  return records.writtenAt(REMINDER_SETTINGS_ID, names);
}

export function settingsIn(records: RecordSet, deviceZone: string) {
  return withDefaults(records.item(settingsKind, SETTINGS_ID), deviceZone);
}

function answersIn(records: RecordSet): Map<string, GivenAnswer> {
  const answers = new Map<string, GivenAnswer>();
  for (const { id, answer } of records.items(answerKind)) {
    if (answer) answers.set(id, { ...answer, givenAt: records.writtenAt(id, ["answer"]) });
  }
  return answers;
}

/** Yesterday, for what quiet hours have held, or the day of something that is still snoozed. */
function firstDay(answers: readonly Answer[], today: Day, now: number): Day {
  const earliest = addDays(today, -LOOK_BACK_DAYS);
  return answers.reduce<Day>(
    (first, answer) =>
      answer.until && answer.until > now - DAY_MS && answer.date >= earliest && answer.date < first
        ? answer.date
        : first,
    addDays(today, -1),
  );
}

/** It holds the subject's time, so what is moved reminds afresh. */
function idOf(source: Source, { turn }: Subject): string {
  return derivedId(
    "reminder",
    source.name,
    turn.recordId,
    turn.date,
    turn.time ?? "",
    turn.slot ?? "",
  );
}

/** A change of settings sets reminders too, and must not sound all that the day has passed. */
function subjectsOf(source: Source, records: RecordSet, context: Context, quiet: Quiet): Subject[] {
  const switchedAt = chosenAt(records, "enabled", PAGE_SWITCHES[source.page]);
  const defaultAt = chosenAt(records, "defaultLeadTime");
  return source.subjects(records, context).map((subject) => ({
    ...subject,
    setAt: Math.max(
      subject.setAt,
      switchedAt,
      subject.followsDefault ? defaultAt : 0,
      isOptional(source, subject) ? quiet.undoneAt : 0,
    ),
  }));
}

/** The one answer to "what is due, and what is next?", for the server and for every device. */
export function planReminders(
  records: RecordSet,
  { now, deviceZone, expand, shouldStop }: Circumstances,
  sources: readonly Source[] = sourcesFor(choicesIn(records)),
): Plan {
  const [choices, settings] = [choicesIn(records), settingsIn(records, deviceZone)];
  const answers = answersIn(records);
  const present = nowAt(now, settings);
  const from = firstDay([...answers.values()], present.date, now);
  const answeredDays = new Set([...answers.values()].map(({ date }) => date));
  const context = { now: present, settings, choices, from, answeredDays, expand, shouldStop };
  const quietEnds = afterQuietHours(now, choices, settings.zone);
  const repeatsSetAt = chosenAt(records, "repeats");
  const quiet = quietIn(records, settings);

  const due = new Map<string, DueReminder>();
  let nextAt = now + DAY_MS;
  for (const source of sources) {
    for (const subject of subjectsOf(source, records, context, quiet)) {
      // An id takes a hash, and most subjects are neither answered nor due.
      const answer = answeredDays.has(subject.turn.date)
        ? answers.get(idOf(source, subject))
        : undefined;
      const { covers } = isOptional(source, subject) ? quiet : NO_QUIET;
      const { rings, until } = ringsOf(subject, answer, choices, settings.zone, covers);
      if (until <= now) continue;
      const shown = rings.findLast(({ dueAt }) => dueAt <= now);
      const moments = rings.flatMap(({ dueAt, at }) => [dueAt, at]);
      if (shown) moments.push(until, quietEnds);
      nextAt = Math.min(nextAt, ...moments.filter((moment) => moment > now));
      if (!shown) continue;

      const isSilent = shown.isSilent || (shown.isRepeat && shown.dueAt <= repeatsSetAt);
      // A ring that is late, after downtime or for a busy push service, keeps the quiet too.
      const isQuiet = covers(now) || (keepsQuietHours(subject) && quietEnds !== now);
      const sounds = shown.at <= now && !isSilent && !isQuiet;
      const first = rings.findLast(({ dueAt, isRepeat }) => dueAt <= now && !isRepeat) ?? shown;
      const id = idOf(source, subject);
      due.set(id, {
        id,
        source: source.name,
        page: source.page,
        turn: subject.turn,
        subject,
        rank: shown.rank,
        firstRank: first.rank,
        ring: sounds ? shown : undefined,
        until,
      });
    }
  }
  return { due: [...due.values()], nextAt };
}
