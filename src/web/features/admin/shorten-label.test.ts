import { expect, test } from "vitest";
import { shortenLabel } from "./shorten-label.ts";

const shorten = (...all: string[]) => all.map((label) => shortenLabel(label, all));

test("a label is cut to 20 characters", () => {
  expect(shorten("Free lifetime access", "RangeError at index-Zk3.js:2:11")).toEqual([
    "Free lifetime access",
    "RangeError at index-…",
  ]);
});

test("labels that begin alike keep their ends", () => {
  expect(shorten("TypeError at calendar.js:1:2041", "TypeError at calendar.js:1:977")).toEqual([
    "TypeError ….js:1:2041",
    "TypeError …r.js:1:977",
  ]);
});

test("labels that differ only in the middle stay whole", () => {
  const labels = ["TypeError at calendar-month.js:1:2041", "TypeError at calendar-week.js:1:2041"];
  expect(shorten(...labels)).toEqual(labels);
});
