import { expect, test } from "vitest";
import type { Entry } from "./entry.ts";
import { excerptOf } from "./excerpt.ts";
import { findEntries } from "./search.ts";

const ENTRIES: Entry[] = [
  { id: "hike", title: "Þórsmörk", content: "**Góður** dagur með Ægi 🌋", tags: ["útivist"] },
  { id: "work", content: "A good day at the café".normalize("NFD") },
];
const find = (query: string, entries = ENTRIES) => findEntries(entries, query).map(({ id }) => id);

test.each(["thorsmork", "ÞÓRSMÖRK", "thors", "godur", "aegi", "#utivist", "🌋", "med dag"])(
  "%s finds the Icelandic entry",
  (query) => expect(find(query)).toEqual(["hike"]),
);

test("every word must match, however its accents were typed", () => {
  expect(find("café good")).toEqual(["work"]);
  expect(find("café thorsmork")).toEqual([]);
  expect(find("da")).toEqual(["hike", "work"]);
});

test("an edited entry is found by its new words and not by its old ones", () => {
  expect(find("thorsmork")).toEqual(["hike"]);
  const edited = [{ id: "hike", title: "Esja" }];
  expect([find("esja", edited), find("thorsmork", edited)]).toEqual([["hike"], []]);
});

test("an excerpt drops Markdown's marks and nothing else", () => {
  const text =
    "# Day\n- [x] **bold** and _soft_ [link](https://example.com)\n> 2 * 3 * 4, 2*3*4, a_b_c, #1";
  expect(excerptOf(text)).toBe("Day bold and soft link 2 * 3 * 4, 2*3*4, a_b_c, #1");
});

test("an excerpt reads a table row by row", () => {
  expect(excerptOf("| When | What |\n|---|---|\n| Late | Walk |")).toBe("When, What; Late, Walk;");
});

test("an excerpt shows the match that lies deep in a long entry", () => {
  const excerpt = excerptOf(`${"filler ".repeat(500)}to Þórsmörk at last`, ["thorsm"]);
  expect(excerpt).toMatch(/^… (filler ){5}to Þórsmörk at last$/);
});
