import { expect, test } from "vitest";
import { readMoment, settleOrder } from "./read-date.ts";
import { decimalMarkOf, readNumber } from "./read-number.ts";
import { readTime } from "./read-time.ts";

test.each([
  "2025-03-24",
  "2025/3/24",
  "20250324",
  "24.3.2025",
  "24. 03. 25",
  "24/03/2025",
  "3/24/25",
  "24-Mar-25",
  "March 24th, 2025",
  "Monday, 24 March 2025",
  "24. mars 2025",
  "24. März 2025",
  "24 de marzo de 2025",
  "24 марта 2025 г.",
  "2025年3月24日",
  "45740",
])("%j is 24 March", (text) => {
  expect(readMoment(text)).toEqual({ date: "2025-03-24" });
});

test.each([
  ["2025-03-24T22:00:00+0000", { time: "22:00", offset: 0 }],
  ["2025-03-24T22:00:00.000-03:30", { time: "22:00", offset: -210 }],
  ["3/24/2025 10:05 PM", { time: "22:05" }],
  ["24 Mar 2025 at 9am", { time: "09:00" }],
  ["45740,75", { time: "18:00" }],
])("%j has its time", (text, clock) => {
  expect(readMoment(text)).toEqual({ date: "2025-03-24", ...clock });
});

test.each([
  "",
  "soon",
  "25-03-04",
  "18. listopada 2025",
  "30.2.2025",
  "13/13/2025",
  "24 Mar",
  "03/04/2025",
  "2025-03-24 25:00",
  "every 24 March 2025",
])("%j is not taken for a date", (text) => {
  expect(readMoment(text)).toBeUndefined();
});

test("one date can settle the order for all, and otherwise the member is asked", async () => {
  const settle = (...texts: string[]) =>
    settleOrder(
      texts.map((text) => ({ text })),
      undefined,
    );
  expect(await settle("03/04/2025", "25/04/2025")).toEqual({ order: "day-first" });
  expect(await settle("03/04/2025", "4/25/2025 9:00")).toEqual({ order: "month-first" });
  expect(await settle("03.25.2025", "03.04.2025")).toEqual({ order: "month-first" });
  expect(await settle("04/04/2025", "2025-03-04", "3.4.2025")).toEqual({});
  expect(await settle("04/04/2025", "03/04/2025")).toEqual({ ambiguous: "03/04/2025" });
  expect(await settle("25/04/2025", "4/25/2025", "3/4/25")).toEqual({ ambiguous: "3/4/25" });
});

test.each([
  ["20:18", "20:18"],
  ["8.05", "08:05"],
  ["20:18:59", "20:18"],
  ["1:49\u202fPM", "13:49"],
  ["12:05 a. m.", "00:05"],
  ["12:05 e.h.", "12:05"],
  ["0,845833333", "20:18"],
  ["13:00 pm", undefined],
  ["8", undefined],
  ["0.25", undefined],
  ["0,75", "18:00"],
  ["下午8:18", "20:18"],
  ["20 h 18", "20:18"],
])("the time %j is %s", (text, time) => {
  expect(readTime(text)).toBe(time);
});

test("a number's marks are read as the rest of its file has them", () => {
  const plain = ["1200.5", "1200,5", "1,200.50", "1.200,5", "1\u00a0200,5", "1,2005E+03"];
  expect(plain.map((text) => readNumber(text, undefined))).toEqual(plain.map(() => 1200.5));
  const marks = [["6.25", "7"], ["6,25"], ["6.25", "6,25"], ["7"]].map(decimalMarkOf);
  expect(marks.map((mark) => readNumber("1,200", mark))).toEqual([1200, 1.2, undefined, undefined]);
});
