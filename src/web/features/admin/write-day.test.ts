import { expect, test } from "vitest";
import { daySchema } from "#core/time/day.ts";
import { writeDay } from "./write-day.ts";

const DAY = daySchema.parse("2026-01-05");

test("the console writes the month first in English, and the day first in Icelandic", () => {
  expect([writeDay(DAY, "en"), writeDay(DAY, "en", 2)]).toEqual(["Jan 5, 2026", "Jan 05, 2026"]);
  expect([writeDay(DAY, "is"), writeDay(DAY, "is", 2)]).toEqual(["5. jan. 2026", "5. jan. 2026"]);
});
