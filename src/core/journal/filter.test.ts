import { expect, test } from "vitest";
import { daySchema } from "#core/time/day.ts";
import { filterSchema, matchesFilter, sameDayInEarlierYears } from "./filter.ts";
import { mostUsedTags, parseTags } from "./tags.ts";

const day = (text: string) => daySchema.parse(text);

test("an address with filters that cannot be read shows everything", () => {
  const filter = filterSchema.parse({ mood: "elated", from: "2026-02-30", weekday: "9" });
  expect(matchesFilter({ id: "a" }, filter)).toBe(true);
});

test("a range of days includes both its ends", () => {
  const filter = { from: day("2026-03-02"), to: day("2026-03-04") };
  const days = ["2026-03-01", "2026-03-02", "2026-03-04", "2026-03-05"];
  const matches = days.map((date) => matchesFilter({ id: "a", when: { date: day(date) } }, filter));
  expect(matches).toEqual([false, true, true, false]);
});

test("an entry of 29 February comes round every year", () => {
  expect(sameDayInEarlierYears(day("2026-02-28"), "2024-01-01")).toEqual([
    "2025-02-28",
    "2024-02-29",
    "2024-02-28",
  ]);
  expect(sameDayInEarlierYears(day("2028-02-29"), "2024-01-01")).toEqual(["2024-02-29"]);
  expect(sameDayInEarlierYears(day("2028-02-28"), "2027-01-01")).toEqual(["2027-02-28"]);
});

test("typed tags are split, and take the spelling that is already in use", () => {
  expect(parseTags(" #WORK #deep  rest, C#, work,, ", ["Work"])).toEqual([
    "Work",
    "deep rest",
    "C#",
  ]);
});

test("the most used tag is offered first", () => {
  const entries = [["rare", "often"], ["often"]].map((tags) => ({ id: "a", tags }));
  expect(mostUsedTags(entries)).toEqual(["often", "rare"]);
});
