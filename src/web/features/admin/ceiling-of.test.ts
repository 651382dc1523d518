import { expect, test } from "vitest";
import { ceilingOf } from "./ceiling-of.ts";

test.each([
  [0, 2],
  [1, 2],
  [3, 4],
  [10, 10],
  [11, 20],
  [91.2, 100],
  [100, 100],
])("a chart that reaches %d has an axis to %d", (highest, ceiling) => {
  expect(ceilingOf([0, highest])).toBe(ceiling);
});
