import { MAX_CALENDAR_BYTES } from "#core/calendar/ics/read-calendars.ts";
import { MAX_PER_DAY } from "#core/calendar/rule.ts";
import { EXPORT_LIMITS } from "#core/export/manifest.ts";
import {
  ARCHIVE_LIMITS,
  type ImportProblem,
  MAX_TABLE_BYTES,
  type Refusal,
  type SkipReason,
} from "#core/imports/import-format.ts";
import { MAX_IMPORT_BYTES } from "#core/imports/read-import.ts";

const PROBLEMS: Record<ImportProblem, string> = {
  "too-large": `is larger than ${MAX_IMPORT_BYTES / 2 ** 20} MB`,
  "unknown-format":
    "is not in a format that Dagbók imports: a calendar (ICS), its own export or copy, or an export from Daylio, Day One, Todoist, TickTick or Cronometer, in UTF-8",
  "calendar-too-large": `holds a calendar that is larger than ${MAX_CALENDAR_BYTES / 2 ** 20} MB`,
  "damaged-archive": "is a zip that cannot be unpacked. It may be cut short or need a password",
  "archive-too-large": `is a zip with over ${ARCHIVE_LIMITS.textBytes / 2 ** 20} MB to read, or too many files`,
  "nothing-in-archive": "is a zip with no calendar, journal or table in it that Dagbók imports",
  "files-too-large": "holds over 2 GB of photos and other files, which is more than an account can",
  "export-too-large": `is an export with over ${EXPORT_LIMITS.recordBytes / 2 ** 20} MB of records, which Dagbók never writes`,
  "damaged-export": "is a Dagbók export in which that file is damaged or missing",
  "damaged-attachment":
    "is a Dagbók export in which that attachment is damaged or changed. Remove it from the zip to import the rest",
  "several-exports": "holds more than one Dagbók export. Import one at a time",
  workbook:
    "is a spreadsheet's or word processor's own file. If it is a table, save it as CSV UTF-8",
  "table-too-large": `is a table that is larger than ${MAX_TABLE_BYTES / 2 ** 20} MB`,
  "table-cut-short": "is cut short, or has a quote that is never closed",
  "table-not-utf8": "is not in UTF-8. Save it as CSV UTF-8",
  "missing-column": "lacks a column that is needed",
  "ambiguous-dates":
    "has dates that can be read in two ways. Add --dates day-first or --dates month-first",
  "not-json": "is not whole JSON in UTF-8. It may have been cut short or edited",
  "newer-version": "was made by a newer Dagbók. Update this one first",
};

export const REASONS: Record<SkipReason, string> = {
  damaged: "The record is damaged",
  "not-a-calendar": "The file is not a calendar in UTF-8",
  "not-an-event": "It is a to-do or a note, and not an event",
  "no-start": "The event has no start",
  "bad-date": "The event has a date, time or length that cannot be read",
  "ends-before-start": "The event ends before it starts",
  "unknown-zone": "The event's time zone is not known, and the file does not describe it",
  "bad-rule": "The event's rule for repeating cannot be read",
  "too-frequent": `The event repeats more than ${MAX_PER_DAY} times a day`,
  "too-large": "The event is too large to store",
  "not-utf8": "The event's text is not in UTF-8. Save the file as UTF-8",
  unreadable: "The event has a line that cannot be read",
  "cut-short": "The file is cut short, so this and what followed may be missing",
  cancelled: "The event is cancelled",
  replaced: "The file has the same event again, or a newer version of it",
  "unknown-table": "The file is not a table that Dagbók imports",
  "bad-quotes": "The row has a stray quote, which may hide the rows after it too",
  "extra-cells": "The row has more cells than the header",
  "bad-day": "The row's date or time cannot be read",
  "bad-number": "The row has a number that cannot be read",
  "no-title": "The row has no name",
  "no-task-above": "The comment has no task above it",
  "unknown-row": "The row is not a task, a section or a comment",
  abandoned: "The task was abandoned",
  repeated: "The file has the same entry again",
  "too-long": "It is too long to store",
  "file-missing": "The entry's photo or recording is not in the file",
  "file-too-large": "The entry's photo or recording is larger than 25 MB",
  "file-unreadable": "The entry's photo or recording cannot be read",
  "file-unused": "No entry that is imported names this file",
  "not-exported": "The attachment's name is imported, but its file is not in the export",
};

export function describeRefusal(
  path: string,
  { problem, file, line, column, value }: Refusal,
): string {
  const where = [file, line && `line ${line}`, column, value].filter(Boolean).join(", ");
  return `${path}${where && ` (${where})`} ${PROBLEMS[problem]}.`;
}
