import { expect, test } from "vitest";
import { day } from "#tests/support/todos.ts";
import { rangeIn, sectionsIn, sectionsText } from "./address.ts";

test.each([
  [{}, "2026-02-04", "2026-03-05"],
  [{ from: "2026-02-30", to: "soon" }, "2026-02-04", "2026-03-05"],
  [{ from: "2026-03-02", to: "2025-01-01" }, "2025-01-01", "2026-03-02"],
  [{ from: "0000-01-01", to: "9999-12-31" }, "1900-01-01", "2026-03-05"],
])("the period %o is read as %s to %s", (query, from, to) => {
  expect(rangeIn(query, day("2026-03-05"))).toEqual({ from, to });
});

test("the text of entries is in a summary only when it is picked", () => {
  expect(sectionsIn(undefined)).toContain("doses");
  expect(sectionsIn(undefined)).not.toContain("entries");
  expect(sectionsIn(sectionsText(["entries", "mood"]))).toEqual(["mood", "entries"]);
  expect(sectionsText([])).not.toBe("");
  expect(sectionsIn(sectionsText([]))).toEqual([]);
});
