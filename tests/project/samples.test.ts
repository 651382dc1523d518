import { expect, test } from "vitest";
import { entryKind } from "#core/journal/entry.ts";
import { MOODS } from "#core/journal/mood.ts";
import { readRecord } from "#core/records/kind.ts";
import { buildSamples } from "../../scripts/samples/build-samples.ts";

function entriesAt(instant: string, zone = "America/New_York") {
  return buildSamples({ now: Date.parse(instant), zone })
    .filter(({ kind }) => kind === entryKind.name)
    .map((record) => readRecord(entryKind, record));
}

test.each([
  ["2026-03-05T20:00Z", "2025-03-05", "2026-03-05", "15:00"],
  ["2026-07-19T04:05Z", "2025-07-19", "2026-07-19", "00:05"],
  ["2028-03-01T01:00Z", "2027-02-28", "2028-02-29", "20:00"],
])("at %s the samples run from %s to %s, and stop at %s", (instant, first, today, time) => {
  const entries = entriesAt(instant);
  const moments = entries.map(({ when }) => `${when?.date} ${when?.time}`).sort();
  expect(moments.at(0)).toContain(first);
  expect(moments.at(-1)).toContain(today);
  expect(moments.filter((moment) => moment > `${today} ${time}`)).toEqual([]);
  expect(entries.some(({ content }) => content?.includes("Þórsmörk"))).toBe(true);
});

test("every sample is labelled, and they show all moods and forms of entry", () => {
  const entries = entriesAt("2026-03-05T20:00Z");
  expect(entries.filter(({ tags }) => !tags?.includes("sample"))).toEqual([]);
  expect(new Set(entries.map(({ mood }) => mood))).toEqual(new Set([...MOODS, undefined]));
  expect(entries.some(({ mood, content }) => mood && !content)).toBe(true);
  expect(entries.some(({ favorite }) => favorite)).toBe(true);
});

test("the same moment gives the same samples", () => {
  expect(entriesAt("2026-03-05T20:00Z")).toEqual(entriesAt("2026-03-05T20:00Z"));
});
