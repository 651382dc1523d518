import type { RecordSet } from "#core/reminders/record-set.ts";
import type { Source, Subject } from "#core/reminders/source.ts";
import { instantIn } from "#core/reminders/subject-times.ts";
import type { DayRule } from "#core/time/day.ts";
import { MINUTES_IN_DAY } from "#core/time/now.ts";
import { dayPlanKind } from "./day-plan.ts";

export interface Quiet {
  /** Whether the instant lies in a low-energy day. */
  covers(instant: number): boolean;
  /** When one was last undone, or 0. What it had kept quiet must not all sound then. */
  undoneAt: number;
}

export const NO_QUIET: Quiet = { covers: () => false, undoneAt: 0 };

/** What a low-energy day keeps quiet. */
export function isOptional({ page }: Source, subject: Subject): boolean {
  const { isEssential, isDeadline, isFixed, isTimer } = subject;
  return !(page === "calendar" || isEssential || isDeadline || isFixed || isTimer);
}

/** It is a property of each day, so it ends with the member's day and nothing has to end it. */
export function quietIn(records: RecordSet, rule: DayRule): Quiet {
  const days = records.items(dayPlanKind);
  const spans = days.flatMap(({ when, lowEnergy }) =>
    when && lowEnergy
      ? { from: instantIn(when.date, 0, rule), to: instantIn(when.date, MINUTES_IN_DAY, rule) }
      : [],
  );
  const undone = days.filter(({ lowEnergy }) => !lowEnergy);
  return {
    covers: (instant) => spans.some(({ from, to }) => instant >= from && instant < to),
    undoneAt: Math.max(0, ...undone.map(({ id }) => records.writtenAt(id, ["lowEnergy"]))),
  };
}
