import { settleOrder } from "#core/imports/tables/read-date.ts";
import { readNumber } from "#core/imports/tables/read-number.ts";
import type { Row } from "#core/imports/tables/read-table.ts";
import {
  keyMaker,
  keysApart,
  noteOf,
  savedDay,
  type Table,
  type TableFormat,
} from "#core/imports/tables/table.ts";
import type { Day } from "#core/time/day.ts";
import { type ImportedStep, type ImportedTask, taskEdits } from "./task-edits.ts";
import { type Reference, readSchedule } from "./todoist-dates.ts";

const PRIORITIES = ["high", "medium", "low"];

const numberIn = (row: Row, column: string) => readNumber(row.get(column), undefined);

const typeOf = (row: Row) => row.get("TYPE").normalize("NFKC").toLowerCase().replace(/\.$/, "");

const baseOf = (path = "") =>
  path
    .normalize("NFC")
    .replace(/^.*\//, "")
    .replace(/( ?\(\d{1,2}\))?(\.\w+)?$/, "");
const withoutId = (base: string) => base.replace(/ \[\w+\]$/, "").trim();

/** Only the file's name tells the project: "Home [2203306141].csv", or "Home (1).csv". */
function projectOf({ file, siblings }: Table): string {
  const name = withoutId(baseOf(file.name));
  const hasNamesake = siblings.some((other) => withoutId(baseOf(other)) === name);
  return (hasNamesake ? baseOf(file.name) : name) || "Todoist";
}

/** Labels come and go, and it is the same task. */
const withoutLabels = (title: string) => title.replace(/\s@\S+/g, "");

function datesOf(row: Row, reference: Reference) {
  const words = [row.get("DATE"), row.get("DEADLINE")];
  const schedule = readSchedule(row.get("DATE"), reference, row.get("TIMEZONE"));
  const due = readSchedule(row.get("DEADLINE"), reference);
  const isRelative = schedule?.isInferred || schedule?.repeat || due?.isInferred;
  return {
    otherZone: schedule?.otherZone,
    isExact: {
      date: schedule && !schedule.isInferred && !schedule.otherZone,
      deadline: due?.when && !due.isInferred,
    },
    values: {
      when: schedule?.when,
      repeat: schedule?.repeat,
      deadline: due?.when?.date,
      datedFrom: isRelative ? { words: words.join("\n"), day: reference.day } : undefined,
    },
  };
}

/** What cannot be read, or had to be completed or moved, also stays in the notes as it was written. */
function valuesOf(row: Row, section: string, reference: Reference): ImportedTask["values"] {
  const { values, isExact, otherZone } = datesOf(row, reference);
  const minutes = /^minutes?$/i.test(row.get("DURATION_UNIT")) && numberIn(row, "DURATION");
  const duration = row.get("DURATION") && `${row.get("DURATION")} ${row.get("DURATION_UNIT")}`;
  return {
    ...values,
    title: row.get("CONTENT"),
    priority: PRIORITIES[(numberIn(row, "PRIORITY") ?? 0) - 1],
    estimateMinutes: minutes ? Math.ceil(minutes) : undefined,
    notes: noteOf(
      row.get("DESCRIPTION"),
      ["Section", section],
      ["Date", isExact.date ? "" : row.get("DATE") + (otherZone ? ` (${otherZone})` : "")],
      ["Deadline", isExact.deadline ? "" : row.get("DEADLINE")],
      ["Priority", numberIn(row, "PRIORITY") === undefined ? row.get("PRIORITY") : ""],
      ["Duration", minutes ? "" : duration.trim()],
      ["Responsible", row.get("RESPONSIBLE")],
    ),
  };
}

function toStep(row: Row): ImportedStep {
  const notes = noteOf(
    row.get("DESCRIPTION"),
    ["Date", row.get("DATE")],
    ["Deadline", row.get("DEADLINE")],
    ["Responsible", row.get("RESPONSIBLE")],
  );
  return { key: [], title: row.get("CONTENT"), notes };
}

/** A finished task leaves the file, so those with one title cannot go by their order. */
async function withKeys(
  tasks: readonly ImportedTask[],
  listKey: string[],
  pause: () => unknown,
): Promise<ImportedTask[]> {
  const keys = await keysApart(
    tasks.map(({ values }) => ({
      key: [...listKey, withoutLabels(values.title)],
      details: [values.notes],
    })),
    pause,
  );
  return tasks.map((task, index) => {
    const [key = [], keyOf] = [keys[index], keyMaker()];
    const steps = task.steps.map((step) => ({
      ...step,
      key: keyOf(...key, withoutLabels(step.title)),
    }));
    return { ...task, key, steps };
  });
}

export const todoist: TableFormat = {
  name: "todoist",
  needs: ["TYPE", "CONTENT"],
  alsoHas: ["INDENT", "PRIORITY", "DATE_LANG"],

  async read(table, { zone, now, dateOrder }) {
    const { rows, file, skip } = table;
    const dates = rows.flatMap((row) => [row.get("DATE"), row.get("DEADLINE")]);
    const hints = await settleOrder(
      dates.map((text) => ({ text })),
      dateOrder,
      table.pause,
    );
    if ("ambiguous" in hints) return { problem: "ambiguous-dates", value: hints.ambiguous };
    const day = savedDay(file, { zone, now });
    const reference = { ...hints, day, zone };

    const project = projectOf(table);
    const list = { key: ["todoist", project], title: project };
    const tasks: ImportedTask[] = [];
    let section = "";
    let task: ImportedTask | undefined;
    let above: ImportedStep | ImportedTask["values"] | undefined;
    for (const [index, row] of rows.entries()) {
      await table.advance(index / 2);
      const [type, title] = [typeOf(row), row.get("CONTENT")];
      const isNameless = type === "task" && !title;
      if (row.followsFault || isNameless || type === "section")
        [task, above] = [undefined, undefined];

      if (type === "meta") continue;
      if (type === "section") section = noteOf(title, row.get("DESCRIPTION"));
      else if (type === "note" && above) above.notes = noteOf(above.notes, title);
      else if (type !== "task") skip(row, type === "note" ? "no-task-above" : "unknown-row", title);
      else if (isNameless) skip(row, "no-title");
      else if (task && (numberIn(row, "INDENT") ?? 1) > 1) {
        const step = toStep(row);
        task.steps.push(step);
        above = step;
      } else {
        above = valuesOf(row, section, reference);
        const datesFrom = (first: Day) => datesOf(row, { ...reference, day: first }).values;
        task = { row, key: [], list, values: above, steps: [], datesFrom };
        tasks.push(task);
      }
    }
    return { edits: await taskEdits(await withKeys(tasks, list.key, table.pause), table, zone) };
  },
};
