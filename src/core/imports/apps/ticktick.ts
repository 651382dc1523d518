import { wallOf } from "#core/calendar/wall.ts";
import { clockOf } from "#core/imports/tables/clock-of.ts";
import { type DateHints, readMoment, settleOrder } from "#core/imports/tables/read-date.ts";
import { readNumber } from "#core/imports/tables/read-number.ts";
import type { Row } from "#core/imports/tables/read-table.ts";
import {
  keyMaker,
  keysApart,
  noteOf,
  savedDay,
  sharedAmong,
  type Table,
  type TableFormat,
} from "#core/imports/tables/table.ts";
import { addDays, type When } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { mapPaced } from "#core/time/paced.ts";
import { type ImportedTask, taskEdits } from "./task-edits.ts";
import { leadsOf, repeatOf, wholeDayOf } from "./ticktick-dates.ts";

const DATES = ["Start Date", "Due Date", "Created Time", "Completed Time"];
const PRIORITIES = new Map([
  [1, "low"],
  [3, "medium"],
  [5, "high"],
]);
const CHECK_ITEM = /^([▫▪])\ufe0f?\s*(.+)/;

interface Context extends DateHints {
  zone: string;
  /** Every zone in the file, for a row that has none. */
  zones: string[];
  today: When;
}

/** A spreadsheet writes "true" in its own language. */
const isTrue = (cell: string) =>
  /^(true|y|yes|1|wahr|waar|vrai|vero|verdade?[ie]?ro|sa[nt][ndt]|tosi|prawda|истина)$/i.test(cell);
const isDone = (row: Row) => (readNumber(row.get("Status"), undefined) ?? 0) > 0;

function whenIn(row: Row, column: string, context: Context): When | undefined {
  const moment = readMoment(row.get(column), context);
  const own = row.get("Timezone") || undefined;
  if (!moment) return undefined;
  if (column !== "Completed Time" && isTrue(row.get("Is All Day"))) {
    return wholeDayOf(moment, [own ?? [], context.zones].flat());
  }
  return clockOf(moment, (isTrue(row.get("Is Floating")) && own) || context.zone);
}

function scheduleOf(row: Row, context: Context) {
  const [start, due] = [whenIn(row, "Start Date", context), whenIn(row, "Due Date", context)];
  const when = start ?? due;
  const own = { ...context, zone: row.get("Timezone") || context.zone };
  const ownDate = whenIn(row, start ? "Start Date" : "Due Date", own)?.date;
  const repeat =
    when && ownDate && !isDone(row) ? repeatOf(row.get("Repeat"), when, ownDate) : undefined;
  // A range of whole days ends at the midnight after its last.
  const last = due && (due.time ? due.date : addDays(due.date, -1));
  const deadline = last && when && last > when.date ? last : undefined;
  const length =
    start?.time && due?.time && wallOf(due.date, due.time) - wallOf(start.date, start.time);
  const estimateMinutes = length && length > 0 && !deadline ? length / MINUTE_MS : undefined;
  const finished =
    whenIn(row, "Completed Time", context) ?? when ?? whenIn(row, "Created Time", context);
  const done = isDone(row) ? (finished ?? context.today) : undefined;
  const leads = leadsOf(row.get("Reminder"));
  const unread = noteOf(
    ["Start Date", start ? "" : row.get("Start Date")],
    ["Due Date", due ? "" : row.get("Due Date")],
    ["Repeat", repeat ? "" : row.get("Repeat")],
    ["Reminder", leads ? "" : row.get("Reminder")],
  );
  const reminderTimes = when && leads?.length ? leads : undefined;
  return {
    values: {
      when: repeat ? undefined : when,
      repeat,
      deadline,
      estimateMinutes,
      done,
      reminderTimes,
    },
    unread,
  };
}

function toTask(row: Row, key: string[], context: Context): ImportedTask {
  const [folder, name] = [row.get("Folder Name"), row.get("List Name")];
  const lines = row.get("Content").split("\n");
  const keyOf = keyMaker();
  const steps = lines.flatMap((line) => {
    const [, mark, title] = CHECK_ITEM.exec(line.trim()) ?? [];
    return title ? { key: keyOf(...key, title), title, isDone: mark === "▪", notes: "" } : [];
  });
  const text = lines.filter((line) => !CHECK_ITEM.test(line.trim())).join("\n");
  const { values, unread } = scheduleOf(row, context);
  const isInbox = !folder && /^(inbox)?$/i.test(name);
  const title = [folder, name].filter(Boolean).join(" / ");
  return {
    row,
    key,
    list: isInbox ? undefined : { key: ["ticktick", title], title },
    steps,
    values: {
      ...values,
      title: row.get("Title"),
      priority: PRIORITIES.get(readNumber(row.get("Priority"), undefined) ?? 0),
      notes: noteOf(
        text.trim(),
        ["Tags", row.get("Tags")],
        ["Section", row.get("Column Name").replace(/^Not Sectioned$/, "")],
        unread,
      ),
    },
  };
}

/**
 * `taskId` can be a mere row number, so a task is known by its title and when it was made. The
 * finished turns of a repeat share both, and also go by when they were finished.
 */
async function keysOf(
  rows: readonly Row[],
  hints: DateHints,
  pause: () => unknown,
): Promise<string[][]> {
  function timeIn(row: Row, column: string): string {
    const moment = readMoment(row.get(column), hints);
    const [, seconds = "00"] = /\d:\d\d:(\d\d)/.exec(row.get(column)) ?? [];
    return moment ? [...Object.values(clockOf(moment, "UTC")), seconds].join(" ") : "";
  }
  const nameOf = (row: Row) => ["ticktick", timeIn(row, "Created Time"), row.get("Title")];
  const isShared = await sharedAmong(await mapPaced(rows, nameOf, pause), pause);

  function withKey(row: Row) {
    const name = nameOf(row);
    const isTurn = isDone(row) && isShared(name);
    const key = isTurn ? [...name, timeIn(row, "Completed Time")] : name;
    return { key, details: [row.get("List Name"), row.get("Content")] };
  }
  return keysApart(await mapPaced(rows, withKey, pause), pause);
}

/** An id that several rows have, as after a spreadsheet has rounded it, names none of them. */
function byTaskId(rows: readonly Row[]): Map<string, Row | undefined> {
  const byId = new Map<string, Row | undefined>([["", undefined]]);
  for (const row of rows)
    byId.set(row.get("taskId"), byId.has(row.get("taskId")) ? undefined : row);
  return byId;
}

/** The row at the top of a row's parents. One whose parents go in a circle stands alone. */
function topOf(row: Row, byId: Map<string, Row | undefined>): Row {
  const seen = new Set([row]);
  let top = row;
  for (let next = byId.get(row.get("parentId")); next; next = byId.get(top.get("parentId"))) {
    if (seen.has(next) || seen.size > 100) return row;
    seen.add(next);
    top = next;
  }
  return top;
}

function usableRows({ rows, skip }: Table): Row[] {
  return rows.filter((row) => {
    const isAbandoned = /^[-−]/.test(row.get("Status"));
    const isEmpty = !row.get("Title") && !row.get("Content");
    if (isAbandoned || isEmpty) skip(row, isEmpty ? "no-title" : "abandoned", row.get("Title"));
    return !isAbandoned && !isEmpty;
  });
}

export const tickTick: TableFormat = {
  name: "ticktick",
  needs: ["Title"],
  alsoHas: ["Folder Name", "List Name", "Is All Day", "taskId"],

  async read(table, { zone, now, dateOrder }) {
    const orderOf = (row: Row) => Number(row.get("Order").replace(",", ".")) || 0;
    const rows = usableRows(table).sort((one, other) => orderOf(one) - orderOf(other));
    const dates = rows.flatMap((row) => DATES.map((column) => ({ text: row.get(column) })));
    const hints = await settleOrder(dates, dateOrder, table.pause);
    if ("ambiguous" in hints) return { problem: "ambiguous-dates", value: hints.ambiguous };
    const zones = [...new Set([...rows.flatMap((row) => row.get("Timezone") || []), zone])];
    const today = { date: savedDay(table.file, { zone, now }) };
    const context = { ...hints, zone, zones: zones.slice(-20), today };

    const byId = byTaskId(rows);
    const keys = await keysOf(rows, hints, table.pause);
    const all = new Map<Row, ImportedTask>();
    for (const [index, row] of rows.entries()) {
      await table.advance(index / 2);
      all.set(row, toTask(row, keys[index] ?? [], context));
    }

    const tasks = [...all.values()].filter(({ row, key, values, steps }) => {
      const top = all.get(topOf(row, byId));
      // What is still to do would be out of sight as a step of a finished task.
      if (!top || top.row === row || (top.values.done && !values.done)) return true;
      const { title, when, repeat, deadline, done } = values;
      const date = [when?.date ?? repeat?.start, when?.time, deadline].filter(Boolean).join(" ");
      const notes = noteOf(
        values.notes,
        ["Date", date],
        ["Repeat", repeat ? row.get("Repeat") : ""],
      );
      top.steps.push({ key, title, notes, isDone: done !== undefined }, ...steps);
      return false;
    });
    return { edits: await taskEdits(tasks, table, zone) };
  },
};
