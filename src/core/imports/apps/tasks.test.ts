import "temporal-polyfill/global";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { put } from "#core/records/edits.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import { nowAt } from "#core/time/now.ts";
import { listKind } from "#core/todos/list.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";
import { toTodo } from "#core/todos/todo.ts";
import { splitByDay } from "#core/todos/views.ts";
import { importFile, lines } from "#tests/support/app-files.ts";
import { MORNING, type Notebook, planned, utc } from "#tests/support/notebook.ts";

const recordsIn = ({ records }: Notebook) => new RecordSet([...records.values()]);

describe("Todoist", () => {
  const HEADER = "TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,DATE,DURATION,DURATION_UNIT,DEADLINE";
  const dated = (date: string, title = "Task") => `task,${title},,4,1,"${date}",,,`;
  const PROJECT = lines(
    HEADER,
    "meta,view_style=list,,,,,,,",
    "section,Outside,,,,,,,",
    "task,Paint the shed @home,Two coats,1,1,2 Jan 2025,90,minute,2025-02-01",
    "note,Ask about ladders,,,,,,,",
    "task,Buy paint,Red,4,2,1 Jan 2025,,,",
    "note,The big tin,,,,,,,",
    "task,Find the receipt,,4,3,,,,",
    ",,,,,,,,",
    "reminder,Soon,,,,,,,",
  );

  test.each([
    ["2 Jan 2025 23:30", "America/New_York", { date: "2025-01-03", time: "04:30" }],
    ["2 Jul 2025 09:00", "Europe/Berlin", { date: "2025-07-02", time: "07:00" }],
    ["2 Jan 2025", "Pacific/Auckland", { date: "2025-01-02", time: undefined }],
    ["2025-01-02T10:00:00Z", "Asia/Tokyo", { date: "2025-01-02", time: "10:00" }],
    ["every mon at 8am", "Asia/Tokyo", { repeat: { weekdays: [7], times: ["23:00"] } }],
    ["2 Jan 2025 09:00", "Atlantis", { time: "09:00", notes: "Date: 2 Jan 2025 09:00 (Atlantis)" }],
    ["2 Jan 2025 09:00", "Atlantic/Reykjavik", { time: "09:00", notes: undefined }],
  ])("%s in %s is put on the member's clock", async (date, zone, expected) => {
    const file = lines("TYPE,CONTENT,INDENT,DATE,TIMEZONE", `task,Call,1,${date},${zone}`);
    expect((await importFile(file)).items).toMatchObject([expected]);
  });

  test("a type may be respelt, and a priority that is no number stays in the notes", async () => {
    const file = lines("TYPE,CONTENT,PRIORITY", "Task.,Call,high", "ｔａｓｋ,Paint,1");
    expect((await importFile(file)).items).toMatchObject([
      { title: "Call", notes: "Priority: high" },
      { title: "Paint", priority: "high" },
    ]);
  });

  test("a file that stops in an unquoted cell is imported with a warning", async () => {
    const whole = lines("TYPE,INDENT,CONTENT", "task,1,Call", "task,1,Paint the shed");
    const warningOf = async (file: string) => (await importFile(file)).mayBeCutAt;
    expect(await warningOf(whole.slice(0, -5))).toEqual({ unit: "line", number: 3 });
    expect(await warningOf(whole)).toBeUndefined();
    expect(await warningOf(`${whole}task,1,"Sweep"`)).toBeUndefined();
  });

  test("a project becomes a list, and nothing that was written is lost", async () => {
    const { items, reasons, notebook } = await importFile(PROJECT, { name: "Húsið [2203].csv" });
    expect(items).toEqual([
      {
        kind: "task",
        title: "Paint the shed @home",
        date: "2025-01-02",
        deadline: "2025-02-01",
        priority: "high",
        notes:
          "Two coats\n\nSection: Outside\n\nAsk about ladders\n\nBuy paint:\nRed\n\nDate: 1 Jan 2025\n\nThe big tin",
      },
      { kind: "task", title: "Buy paint", date: null, step: true },
      { kind: "task", title: "Find the receipt", date: null, step: true },
    ]);
    expect(reasons).toEqual(["10 unknown-row"]);
    expect(recordsIn(notebook).items(listKind)).toMatchObject([{ title: "Húsið" }]);
    expect(recordsIn(notebook).items(taskKind)).toMatchObject([{ estimateMinutes: 90 }]);
    expect((await importFile(PROJECT, { name: "Húsið (1).csv" }, notebook)).changed).toEqual([]);
  });

  test.each([
    ["9 Apr", { date: "2026-04-09", notes: "Date: 9 Apr" }],
    ["10 Apr 17:15", { date: "2026-04-10", time: "17:15" }],
    ["15. okt. 2025", { date: "2025-10-15", notes: undefined }],
    ["tomorrow at 10am", { date: "2026-03-06", time: "10:00" }],
    ["Monday", { date: "2026-03-09" }],
    ["ev sun", { repeat: { unit: "week", every: 1, weekdays: [7] }, notes: undefined }],
    ["every Mon, Wed and Fri at 9:30", { repeat: { weekdays: [1, 3, 5], times: ["09:30"] } }],
    ["every workday", { repeat: { weekdays: [1, 2, 3, 4, 5] } }],
    [
      "every other month",
      { repeat: { unit: "month", every: 2 }, notes: "Date: every other month" },
    ],
    ["every! 3 days", { repeat: { unit: "day", every: 3, afterFinish: true } }],
    ["every 1st", { repeat: { unit: "month", start: "2026-04-01" } }],
    ["every 9 Apr", { repeat: { unit: "year", start: "2026-04-09" } }],
    ["daily", { repeat: { unit: "day", every: 1 } }],
    ["every 3rd friday", { date: null, notes: "Date: every 3rd friday" }],
    ["every day until 9 Apr", { date: null, notes: "Date: every day until 9 Apr" }],
    ["cada lunes", { date: null, notes: "Date: cada lunes" }],
  ])("the date %j", async (date, task) => {
    expect((await importFile(lines(HEADER, dated(date)))).items).toMatchObject([task]);
  });

  test("a backup's zip gives each project, and names a file that is none", async () => {
    const project = strToU8(lines(HEADER, dated("")));
    const zip = zipSync({
      "Work [1].csv": project,
      "Home [2].csv": project,
      "x.csv": strToU8("a"),
    });
    const { notebook, items, skipped } = await importFile(zip);
    expect(recordsIn(notebook).items(listKind)).toMatchObject([
      { title: "Work" },
      { title: "Home" },
    ]);
    expect(items).toHaveLength(2);
    expect(skipped).toMatchObject([{ reason: "unknown-table", where: { file: "x.csv" } }]);
  });

  test("projects of one name stay apart, and a year in a name is no download's number", async () => {
    const project = strToU8(lines(HEADER, dated("")));
    const names = ["Ideas [1]", "Ideas [2]", "Tax (2024)", "Tax (2025)"];
    const zip = zipSync(Object.fromEntries(names.map((name) => [`${name}.csv`, project])));
    const { notebook } = await importFile(zip);
    expect(
      recordsIn(notebook)
        .items(listKind)
        .map(({ title }) => title),
    ).toEqual(names);
  });

  test("a later file moves no date, doubles no relabelled task and overwrites no namesake", async () => {
    const rows = ["tomorrow", "30 Dec", "every 6 months"].map((date) =>
      dated(date, `${date} @next`),
    );
    const calls = ["task,Call,Rent,4,1,,,,", "task,Call,Car,4,1,,,,"];
    const { notebook, items } = await importFile(lines(HEADER, ...rows, ...calls));
    expect(items.slice(0, 3).map(({ date }) => date)).toEqual([
      "2026-03-06",
      "2026-12-30",
      "2026-09-05",
    ]);

    const later = lines(HEADER, ...rows, ...calls.slice(1)).replaceAll("@next", "@waiting");
    const after = await importFile(later, { savedAt: utc("2027-01-04 12:00") }, notebook);
    const relabelled = items.map((item) => ({
      ...item,
      title: item.title.replace("@next", "@waiting"),
    }));
    expect(after.items.slice(0, 5)).toEqual(relabelled);
  });

  test("a row that is skipped does not hand its comment to the task above", async () => {
    const file = lines(HEADER, dated("", "First"), `${dated("", "Second")},x`, "note,Mine,,,,,,,");
    expect((await importFile(file)).reasons).toEqual(["3 extra-cells", "4 no-task-above"]);
  });

  test("old tasks keep their dates and stay off Today, until one is planned again", async () => {
    const rows = [dated("2 Jan 2025", "Old"), dated("today", "Now"), dated("ev mon", "Bins")];
    const { notebook } = await importFile(lines(HEADER, ...rows));
    const tasks = () => recordsIn(notebook).items(taskKind);
    function shownOn(clock: string) {
      const now = nowAt(utc(clock), { zone: "UTC", dayStartsAt: "00:00" });
      const views = splitByDay(
        tasks().map((task) => toTodo(task, [], now)),
        now.date,
      );
      return [views.today, views.later].map((todos) => todos.map(({ task }) => task.title));
    }

    expect(shownOn(MORNING)).toEqual([["Now"], ["Bins"]]);
    expect(shownOn("03-09 07:00")).toEqual([["Now", "Bins"], []]);
    const [old] = tasks();
    expect(old?.when).toEqual({ date: "2025-01-02" });
    notebook.write(0, [put(taskKind, old?.id ?? "", { when: planned("03-05") })]);
    expect(shownOn(MORNING)[0]).toEqual(["Old", "Now"]);
  });
});

describe("TickTick", () => {
  const COLUMNS = [
    ...[
      "Folder Name",
      "List Name",
      "Title",
      "Tags",
      "Content",
      "Start Date",
      "Due Date",
      "Reminder",
    ],
    ...["Repeat", "Priority", "Status", "Created Time", "Completed Time", "Timezone", "Is All Day"],
    ...["Is Floating", "taskId", "parentId"],
  ];
  type Cells = Record<string, string>;
  const USUAL: Cells = {
    "List Name": "Inbox",
    Title: "Task",
    "Created Time": "2023-01-01T10:00:05+0000",
  };
  const fileOf = (...rows: Cells[]) =>
    lines(
      '"Date: 2026-03-05+0000"\n"Status: \n0 Normal\n1 Completed"',
      COLUMNS.join(),
      ...rows.map((row) => COLUMNS.map((name) => `"${row[name] ?? USUAL[name] ?? ""}"`).join()),
    );
  const allDay = (due: string, Timezone: string) => ({
    "Due Date": due,
    Timezone,
    "Is All Day": "TRUE",
  });
  const NOON = { "Due Date": "2026-03-09T12:00:00+0000", Timezone: "Europe/Berlin" };

  test.each<[Cells, object]>([
    [allDay("2023-03-28T22:00:00+0000", "Europe/Berlin"), { date: "2023-03-29", time: undefined }],
    [allDay("2023-01-28T11:00:00+0000", "Pacific/Auckland"), { date: "2023-01-29" }],
    [allDay("2023-03-29T07:00:00+0000", ""), { date: "2023-03-29" }],
    [allDay("2023-03-28T22:00:00+0000", ""), { date: "2023-03-29" }],
    [allDay("2026-02-20 10:00:00", ""), { date: "2026-02-20" }],
    [NOON, { date: "2026-03-09", time: "08:00" }],
    [{ ...NOON, "Is Floating": "true" }, { time: "13:00" }],
    [{ "Due Date": "2026-02-20 10:00:00" }, { date: "2026-02-20", time: "10:00" }],
    [
      { ...NOON, "Start Date": "2026-03-07T12:00:00+0000" },
      { date: "2026-03-07", deadline: "2026-03-09" },
    ],
    [
      {
        ...allDay("2027-01-17T23:00:00+0000", "Europe/Berlin"),
        "Start Date": "2027-01-10T23:00:00+0000",
        "Is All Day": "WAHR",
      },
      { date: "2027-01-11", deadline: "2027-01-17" },
    ],
    [
      { ...NOON, "Due Date": "2026-03-09T01:00:00+0000", Repeat: "FREQ=WEEKLY;BYDAY=MO" },
      { repeat: { start: "2026-03-08", weekdays: [7], times: ["21:00"] } },
    ],
    [{ "Due Date": "one day" }, { date: null, notes: "Due Date: one day" }],
    [
      { Priority: "5", Tags: "a, b" },
      { priority: "high", notes: "Tags: a, b" },
    ],
    [{ Status: "2", "Completed Time": "2025-11-25T02:00:00+0000" }, { done: "2025-11-24" }],
    [
      { ...NOON, Repeat: "RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH" },
      {
        repeat: { unit: "week", every: 2, weekdays: [1, 4], start: "2026-03-09", times: ["08:00"] },
      },
    ],
    [
      { ...NOON, Repeat: "FREQ=MONTHLY;BYDAY=2MO" },
      { repeat: undefined, notes: "Repeat: FREQ=MONTHLY;BYDAY=2MO" },
    ],
    [
      { ...NOON, Repeat: "FREQ=DAILY;COUNT=3" },
      { repeat: undefined, date: "2026-03-09" },
    ],
  ])("%j, for a member in New York", async (cells, task) => {
    const { items } = await importFile(fileOf(cells), { zone: "America/New_York" });
    expect(items).toMatchObject([task]);
  });

  test("children and checklists become steps, in any order, and an abandoned task is named", async () => {
    const { notebook, reasons } = await importFile(
      fileOf(
        { Title: "Socks", taskId: "3", parentId: "2", Status: "1" },
        { Title: "Clothes", taskId: "2", parentId: "1", Content: "Warm ones" },
        {
          Title: "Pack",
          taskId: "1",
          Content: "For the hut\n▪Map\n▫Torch",
          "Folder Name": "Trips",
          "List Name": "Hut",
          ...NOON,
          Reminder: "-PT30M\nPT0S",
        },
        { Title: "Loop", taskId: "4", parentId: "4" },
        { Title: "Never mind", Status: "-1" },
      ),
    );
    const records = recordsIn(notebook);
    const [list] = records.items(listKind);
    expect(list).toMatchObject({ title: "Trips / Hut" });
    expect(records.items(taskKind)).toMatchObject([
      {
        title: "Pack",
        parentId: list?.id,
        notes: "For the hut\n\nClothes:\nWarm ones",
        reminderTimes: [30, 0],
      },
      { title: "Loop" },
    ]);
    expect(records.items(stepKind).map(({ title, doneFor }) => [title, doneFor])).toEqual([
      ["Map", "once"],
      ["Torch", undefined],
      ["Socks", "once"],
      ["Clothes", undefined],
    ]);
    expect(reasons).toEqual(["13 abandoned"]);
  });

  test("an open child of a finished task, or of an id that two rows have, stays a task", async () => {
    const rounded = { taskId: "6.5E+23", parentId: "6.5E+23" };
    const file = fileOf(
      { taskId: "1", Status: "2" },
      { Title: "Open", parentId: "1" },
      { Title: "A", ...rounded },
      { Title: "B", ...rounded },
    );
    expect(recordsIn((await importFile(file)).notebook).items(taskKind)).toHaveLength(4);
  });

  test("a repeat's finished turns keep their records as more are finished", async () => {
    const turn = (day: string) => ({ Status: "2", "Completed Time": day });
    const { notebook } = await importFile(fileOf({}, turn("2025-11-01")));
    const { items } = await importFile(
      fileOf(turn("2025-12-01"), {}, turn("2025-11-01")),
      {},
      notebook,
    );
    expect(items).toMatchObject([
      { done: undefined },
      { done: "2025-11-01" },
      { done: "2025-12-01" },
    ]);
  });

  test("a later backup numbers its rows anew, and still doubles nothing", async () => {
    const { notebook } = await importFile(fileOf({ taskId: "1" }));
    const later = fileOf(
      { Title: "New", taskId: "1" },
      { taskId: "2", Status: "2", "Completed Time": "2026-03-04" },
    );
    expect((await importFile(later, {}, notebook)).items).toMatchObject([
      { title: "Task", done: "2026-03-04" },
      { title: "New" },
    ]);
  });
});
