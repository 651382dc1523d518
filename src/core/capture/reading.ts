import type { Mood } from "#core/journal/mood.ts";
import type { TypedItem } from "#core/shopping/read-items.ts";
import type { Day } from "#core/time/day.ts";
import type { Schedule } from "./read-schedule.ts";

/** What one line becomes. */
export type Reading =
  | ({ kind: "task"; title: string } & Omit<Schedule, "lastDay" | "hasEnd">)
  | ({ kind: "event"; title: string; day: Day } & Omit<Schedule, "day" | "deadline" | "hasEnd">)
  | { kind: "shopping"; items: TypedItem[] }
  | {
      kind: "workout";
      title: string;
      day: Day;
      time?: string | undefined;
      minutes?: number | undefined;
      text?: string | undefined;
    }
  | { kind: "mood"; mood: Mood; day: Day; text?: string | undefined }
  | { kind: "entry"; text: string }
  | { kind: "inbox"; title: string };

export const READING_KINDS = [
  "task",
  "event",
  "shopping",
  "workout",
  "mood",
  "entry",
  "inbox",
] as const;
export type ReadingKind = (typeof READING_KINDS)[number];
