import { expect, test } from "vitest";
import { splitByDay } from "#core/todos/views.ts";
import { planned } from "#tests/support/notebook.ts";
import { Planner } from "#tests/support/planner.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day } from "#tests/support/todos.ts";
import { type TaskRow, tasks, todosIn } from "#tests/support/your-day.ts";
import { energyOf } from "./energy.ts";
import { passOver, proposeNext, type Situation, spareTasks } from "./next.ts";

const now = at("2026-03-05T13:00");
const event = (time: string, minutes = 30) => ({ events: [{ time, minutes, isSettled: false }] });
const BIG: TaskRow = ["Paint", "03-05", { estimateMinutes: 50, priority: "high" }];
const SMALL: TaskRow = ["Reply", "03-05", { estimateMinutes: 5 }];

function propose(rows: TaskRow[], situation: Partial<Situation> = {}) {
  const todos = todosIn(new Planner(...tasks(...rows)).records, now);
  const lists = [{ id: idOf(90), startDate: day("2026-04-01") }];
  const projects = [{ id: idOf(91), status: "onHold" }];
  const { proposals, ...rest } = proposeNext(
    splitByDay(todos, now.date).today,
    spareTasks({ todos, lists, projects }, now),
    { now, energy: undefined, events: [], passed: [], ...situation },
  );
  const offers = proposals.map(
    ({ todo, reason, minutes }) => `${todo.task.title} ${reason} ${minutes}`,
  );
  return { offers, ...rest };
}

test("each proposal has its reason, and the most pressing comes first", () => {
  const { offers } = propose([
    ["Inbox"],
    ["Old", "03-01"],
    SMALL,
    BIG,
    ["Books", undefined, { deadline: day("2026-03-07") }],
    ["Tax", undefined, { deadline: now.date }],
    ["Call", "03-05 13:10"],
  ]);
  expect(offers).toEqual([
    "Call itsTime 15",
    "Tax dueNow 15",
    "Books dueSoon 15",
    "Paint priority 50",
    "Reply today 5",
    "Old waiting 15",
    "Inbox spare 15",
  ]);
});

test("what fits before the next event comes first, and of the rest only a start is offered", () => {
  expect(propose([BIG, SMALL], event("13:55")).offers[0]).toBe("Paint priority 50");
  expect(propose([BIG, SMALL], event("13:15"))).toMatchObject({
    offers: ["Reply today 5", "Paint justStart 10"],
    freeUntil: "13:15",
  });
});

test("a task with a later time is an appointment, and is not proposed", () => {
  expect(propose([BIG, ["Dentist", "03-05 13:30"]])).toMatchObject({
    offers: ["Paint justStart 15"],
    freeUntil: "13:30",
  });
});

test("nothing is proposed in a meeting or just before one, but a day at work leaves room", () => {
  for (const meeting of [event("12:45"), event("13:09")]) {
    expect(propose([SMALL], meeting)).toMatchObject({ offers: [], isBusy: true });
  }
  expect(propose([SMALL], event("09:00", 480)).offers).toEqual(["Reply today 5"]);
});

test("low energy brings the small task forward, and high energy the big one", () => {
  const long: TaskRow = ["Sort", "03-05", { estimateMinutes: 40 }];
  expect(propose([BIG, SMALL], { energy: "low" }).offers).toEqual([
    "Reply lowEnergy 5",
    "Paint justStart 15",
  ]);
  expect(propose([SMALL, long], { energy: "high" }).offers[0]).toBe("Sort highEnergy 40");
});

test("Not now offers another each time, and then goes round", () => {
  let passed: string[] = [];
  const firsts = [1, 2, 3, 1].map((number) => {
    const [first] = propose([BIG, SMALL, ["Inbox"]], { passed }).offers;
    passed = passOver(passed, idOf(number));
    return first?.split(" ")[0];
  });
  expect(firsts).toEqual(["Paint", "Reply", "Inbox", "Paint"]);
});

test("no dose is proposed, nothing that was put down, and nothing once the day is done", () => {
  const resting: TaskRow[] = [
    ["Pills", undefined, { repeat: daily("2026-03-01", { essential: true }) }],
    ["Ferry", undefined, { parentId: idOf(90) }],
    ["Sleeves", undefined, { projectId: idOf(91) }],
    ["Later", "03-06"],
  ];
  expect(propose(resting)).toMatchObject({ offers: [], isBusy: false });
  expect(propose([["Done", "03-05", { done: planned("03-05") }], ["Inbox"]]).offers).toEqual([]);
});

test("energy is the last that was said of it, and low on a low-energy day", () => {
  const [tired, high] = [
    { id: idOf(1), mood: "tired" },
    { id: idOf(2), energy: "high" },
  ];
  expect(energyOf({}, [{ id: idOf(3), mood: "happy" }, tired, high])).toBe("low");
  expect(energyOf({}, [high, tired])).toBe("high");
  expect(energyOf({ lowEnergy: true }, [high])).toBe("low");
  expect(energyOf({}, [])).toBeUndefined();
});
