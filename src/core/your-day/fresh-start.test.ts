import { describe, expect, test } from "vitest";
import { addDays } from "#core/time/day.ts";
import { Notebook, planned, utc } from "#tests/support/notebook.ts";
import { Planner } from "#tests/support/planner.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day } from "#tests/support/todos.ts";
import { openToday, type TaskRow, tasks, todosIn } from "#tests/support/your-day.ts";
import { absenceOf } from "./absence.ts";
import { changeDay } from "./day-plan.ts";
import { passedDeadlines, pileOf, startAfresh, undoFreshStart } from "./fresh-start.ts";
import { endLowEnergy, startLowEnergy } from "./low-energy.ts";
import { proposeNext, spareTasks } from "./next.ts";
import { mayBeBack } from "./visits.ts";

const now = at("2026-03-20T09:00");
const todosOf = (me: Planner) => todosIn(me.records, now);
const start = (me: Planner, how: "replan" | "clear") =>
  me.write(...startAfresh(todosOf(me), now.date, how));
const daysOf = (me: Planner) => todosOf(me).map(({ current }) => current?.date?.slice(5));

const afterAbsence = () =>
  new Planner(
    ...tasks(
      ["Pills", undefined, { repeat: daily("2026-03-01", { essential: true }) }],
      ["Tax", "03-06", { deadline: day("2026-03-10") }],
      ["Today's", "03-20"],
      ["Rent", undefined, { repeat: { unit: "month", every: 1, start: day("2026-03-10") } }],
      ...Array.from({ length: 25 }, (): TaskRow => ["Old", "03-06 10:00", { reminderTimes: [5] }]),
      ["Books", "03-06", { deadline: day("2026-03-28") }],
    ),
  );

describe("an absence", () => {
  function absenceAfter(visits: string[], device = "notebook0000") {
    const notebook = new Notebook();
    for (const clock of visits) notebook.write(utc(clock), [changeDay(planned(clock).date, {})]);
    return absenceOf([...notebook.records.values()], device, now);
  }

  test("is three whole days without a sign, and today's visit does not end it", () => {
    expect(absenceAfter(["03-17 00:00"])).toBeUndefined();
    expect(absenceAfter(["03-16 23:59", "03-20 08:00"])).toEqual({
      since: "2026-03-16",
      isCertain: true,
    });
  });

  test("is not certain on a device that is not the only one", () => {
    expect(absenceAfter(["03-10 12:00"], "laptop000000")?.isCertain).toBe(false);
  });

  test("is not looked for in a new account, after a recent visit, or once it is answered", () => {
    const joined = day("2026-01-01");
    expect(absenceAfter(["03-20 08:00"])).toBeUndefined();
    expect(mayBeBack([], day("2026-03-17"), now.date)).toBe(false);
    expect(mayBeBack([{ when: planned("03-17") }], joined, now.date)).toBe(false);
    expect(mayBeBack([{ when: planned("03-20"), freshStart: true }], joined, now.date)).toBe(false);
    expect(mayBeBack([{ when: planned("03-20") }], joined, now.date)).toBe(true);
  });
});

test("the welcome names real deadlines that passed, the latest first", () => {
  const projects = [
    { id: idOf(80), title: "Shed", deadline: day("2026-03-15") },
    { id: idOf(81), title: "Done", deadline: day("2026-03-15"), status: "completed" },
    { id: idOf(82), title: "Long late", deadline: day("2026-01-15") },
    { id: idOf(83), title: "Only an aim", targetEndDate: day("2026-03-15") },
  ];
  const lists = [{ id: idOf(84), title: "Trip", endDate: day("2026-03-12") }];
  const plans = { todos: todosOf(afterAbsence()), lists, projects, blockers: [], now };
  const titles = passedDeadlines(plans, day("2026-03-05")).map(({ title }) => title);
  expect(titles).toEqual(["Shed", "Trip", "Tax"]);
});

test.each(["replan", "clear"] as const)("%s leaves no pile, and its undo is exact", (how) => {
  const me = start(afterAbsence(), how);
  expect(openToday(todosOf(me), now)).toEqual(["Pills", "Tax", "Today's"]);
  expect(pileOf(todosOf(me), now.date)).toEqual([]);
  expect(daysOf(me)[3]).toBe("03-21");
  me.write(...undoFreshStart(todosOf(me), now.date));
  expect(todosOf(me)).toEqual(todosOf(afterAbsence()));
});

test("replanning gives each of seven days three tasks, deadlines first, and the rest none", () => {
  const days = daysOf(start(afterAbsence(), "replan")).slice(3);
  const counts = [...new Set(days)].map((one) => days.filter((other) => other === one).length);
  expect(counts).toEqual([3, 3, 3, 3, 3, 3, 3, 6]);
  expect(days.at(-1)).toBe("03-21");
});

test("a day that is full takes no more, and nothing is planned past its deadline", () => {
  const busy = Array.from({ length: 3 }, (): TaskRow => ["Planned", "03-21"]);
  const urgent: TaskRow = ["Urgent", "03-06", { deadline: day("2026-03-21") }];
  const me = start(new Planner(...tasks(["Old", "03-06"], urgent, ...busy)), "replan");
  expect(daysOf(me).slice(0, 2)).toEqual(["03-22", undefined]);
});

test.each(["replan", "clear"] as const)("many passed deadlines are no pile after %s", (how) => {
  const late = () =>
    new Planner(
      ...tasks(
        ...Array.from({ length: 12 }, (_, index): TaskRow => {
          const deadline = addDays(day("2026-03-07"), index);
          return [deadline.slice(8), index % 2 ? "03-06" : undefined, { deadline }];
        }),
      ),
    );
  const me = start(late(), how);
  const todos = todosOf(me);
  expect(openToday(todos, now)).toEqual(["16", "17", "18"]);
  expect(todos.map(({ task }) => task.deadline)).toEqual(
    todosOf(late()).map(({ task }) => task.deadline),
  );
  const tomorrow = at("2026-03-21T09:00");
  expect(openToday(todosIn(me.records, tomorrow), tomorrow)).toHaveLength(how === "clear" ? 3 : 6);

  const spare = spareTasks({ todos, lists: [], projects: [] }, now);
  const { proposals } = proposeNext([], spare, { now, energy: undefined, events: [], passed: [] });
  expect(proposals.filter(({ reason }) => reason === "dueNow")).toEqual([]);

  me.write(...undoFreshStart(todos, now.date));
  expect(todosOf(me)).toEqual(todosOf(late()));
});

test("a low-energy day on top of it is undone by itself", () => {
  const me = start(afterAbsence(), "replan");
  const before = todosOf(me);
  me.write(...startLowEnergy(todosOf(me), now)).write(...endLowEnergy(todosOf(me), now.date));
  expect(todosOf(me)).toEqual(before);
});
