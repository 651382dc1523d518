import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";
import { crowdsOf, dragged, fitBars, onDay, toBars, toBlocks } from "./layout.ts";

const HALF_HOUR = 30 * MINUTE_MS;
const spans = (latest: number, longest: number) =>
  fc
    .array(fc.tuple(fc.integer({ min: -4, max: latest }), fc.nat(longest)), { maxLength: 14 })
    .map((pairs) =>
      pairs.map(([start, length]) => ({
        start: start * HALF_HOUR,
        end: (start + length) * HALF_HOUR,
      })),
    )
    .map((items) => items.sort((one, other) => one.start - other.start));
const pairsOf = <Item>(items: Item[]) =>
  items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other] as const));

test("a day's events never cover each other", () => {
  fc.assert(
    fc.property(spans(48, 8), (items) => {
      const blocks = toBlocks(items, 0);
      expect(blocks.map(({ item }) => item)).toEqual(onDay(items, 0));
      for (const [one, other] of pairsOf(blocks)) {
        if (other.top >= one.top + one.height - 1e-9) continue;
        expect([other.columns, other.column === one.column]).toEqual([one.columns, false]);
      }
    }),
    { seed: 4 },
  );
});

test("events that stand side by side make one crowd, and the next begins where it ends", () => {
  const hours = [
    [6, 7],
    [9, 12],
    [9, 10],
    [11, 12],
    [12, 13],
    [12, 15],
  ] as const;
  const items = hours.map(([from, to]) => ({ start: from * HOUR_MS, end: to * HOUR_MS }));
  expect(crowdsOf(toBlocks(items, 0))).toEqual([
    { top: 9 / 24, height: 3 / 24, count: 3 },
    { top: 12 / 24, height: 3 / 24, count: 2 },
  ]);
});

test("in a week, each item of a day is either drawn in a lane of its own or counted", () => {
  fc.assert(
    fc.property(spans(7 * 48, 150), (items) => {
      const { shown, hidden } = fitBars(toBars(items, 0, 7), 7, 3);
      for (const [column, count] of hidden.entries()) {
        const lanes = shown
          .filter(({ first, last }) => first <= column && column <= last)
          .map(({ lane }) => lane);
        expect(new Set(lanes).size + count).toBe(onDay(items, column * DAY_MS).length);
        expect(Math.max(...lanes)).toBeLessThan(count > 0 ? 2 : 3);
      }
    }),
    { seed: 4 },
  );
});

test("dragging the end never passes the start", () => {
  expect(dragged({ start: 0, end: 60 }, "end", -500, 15)).toEqual({ start: 0, end: 15 });
  expect(dragged({ start: 0, end: 5 }, "end", -500, 15)).toEqual({ start: 0, end: 5 });
});
