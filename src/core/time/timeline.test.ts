import { expect, test } from "vitest";
import { at } from "#tests/support/todos.ts";
import { type Timed, timelineOf } from "./timeline.ts";

const open = (time: string, minutes?: number): Timed => ({ time, minutes, isSettled: false });

test("free time runs to the next thing that is still to do", () => {
  const items = [open("17:00"), { time: "14:00", isSettled: true }, open("08:00")];
  expect(timelineOf(items, at("2026-03-05T13:05"))).toMatchObject({
    earlier: [{ time: "08:00" }],
    later: [{ time: "14:00" }, { time: "17:00" }],
    free: 235,
  });
  expect(timelineOf(items, at("2026-03-05T17:01")).free).toBeUndefined();
});

test("nothing is free while something is under way", () => {
  expect(timelineOf([open("13:00", 30), open("17:00")], at("2026-03-05T13:05")).free).toBe(0);
});

test("with a day that starts at 04:00, the small hours come last", () => {
  const now = at("2026-03-05T23:30", { dayStartsAt: "04:00" });
  expect(timelineOf([open("01:00"), open("05:00")], now)).toMatchObject({
    earlier: [{ time: "05:00" }],
    later: [{ time: "01:00" }],
    free: 90,
  });
});
