import * as z from "zod/mini";
import type { ExpandRule } from "#core/calendar/rule.ts";
import type { Wall } from "#core/calendar/wall.ts";
import type { Edit } from "#core/records/edit.ts";
import type { Kind } from "#core/records/kind.ts";
import { idSchema, type RecordSummary } from "#core/records/record.ts";
import type { Settings } from "#core/settings/settings.ts";
import { type Day, daySchema } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import type { RecordSet } from "./record-set.ts";
import type { ReminderSettings, RemindingPage } from "./settings.ts";

/** Which turn of which record a reminder is about. It travels in a push, so that Complete can act. */
export const turnSchema = z.object({
  recordId: idSchema,
  date: daySchema,
  time: z.optional(z.string()),
  /** Tells it from the record's other turns at that time. */
  slot: z.optional(z.string()),
});
export type Turn = z.infer<typeof turnSchema>;

/** Something that happens at a time or on a day. */
export interface Subject {
  turn: Turn;
  title: string | undefined;
  location?: string | undefined;
  /** The address that opens it. */
  link: string;
  /** By the member's clock, and as an instant. */
  wall: Wall;
  start: number;
  /** From then on, a reminder would come too late. */
  until: number;
  leads: readonly number[];
  /** Its leads come from the member's default, so a new default sets it anew. */
  followsDefault?: boolean;
  /** When it was given its time. A reminder that had passed by then does not ring. */
  setAt: number;
  isDeadline?: boolean;
  /** It rings in quiet hours, and never past `until`. */
  isEssential?: boolean;
  /** A task that is an appointment or has to be done that day, so it rings on a low-energy day. */
  isFixed?: boolean;
  /** The member has just set it, so it rings in quiet hours and with reminders off. */
  isTimer?: boolean;
}

export interface Context {
  now: Now;
  settings: Settings;
  choices: ReminderSettings;
  /** The first day whose subjects can still matter. */
  from: Day;
  /** The days of the subjects that have an answer. */
  answeredDays: ReadonlySet<Day>;
  expand: ExpandRule;
  shouldStop?: () => boolean;
}

/** Which records of a kind to read. `dated` ones lie in the days that `daysToRead` gives. */
export interface Reading {
  kind: Kind;
  which: "all" | "notDone" | "dated" | "repeating" | "exceptions";
  /** Only deleting one can bring a reminder, so the server need not plan as it is typed. */
  onlySilences?: boolean;
}

/** A kind of record joins the reminders by supplying one of these in `sources.ts`. */
export interface Source {
  /** Part of its reminders' ids, so it never changes. */
  name: string;
  page: RemindingPage;
  /** Their ancestors are read too. */
  readings: readonly Reading[];
  needsChildren?(record: RecordSummary): boolean;
  /** What is not done, from `context.from` to the last day that could ring by tomorrow. */
  subjects(records: RecordSet, context: Context): Subject[];
  /** What Complete does to the record, if it can be ticked. This device may not have it yet. */
  complete?(turn: Turn, stored: RecordSummary | undefined, now: Now): Edit | undefined;
}
