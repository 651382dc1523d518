import { expect, test } from "vitest";
import { HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";
import { isIdle, waitForPin } from "./lock.ts";

const NOW = Date.parse("2026-03-05T12:00:00Z");

test.each([
  ["just before the timeout", NOW - 5 * MINUTE_MS + 1, false],
  ["at the timeout", NOW - 5 * MINUTE_MS, true],
  ["when the clock was corrected a little", NOW + 2000, false],
  ["when the clock was set back", NOW + HOUR_MS, true],
  ["when the last use is unknown", undefined, true],
])("the lock %s", (_when, activeAt, closes) => {
  expect(isIdle({ idleMinutes: 5 }, activeAt, NOW)).toBe(closes);
  expect(isIdle({}, activeAt, NOW)).toBe(false);
});

test("the wait begins at the fifth wrong PIN, and doubles up to an hour", () => {
  const seconds = [4, 5, 6, 11, 12, 5000].map(
    (tries) => waitForPin({ wrong: { tries, at: NOW } }, NOW) / 1000,
  );
  expect(seconds).toEqual([0, 30, 60, 1920, 3600, 3600]);
});

test("the wait runs down, and a clock that was set back does not lengthen it", () => {
  const lock = { wrong: { tries: 5, at: NOW } };
  const waits = [10_000, 40_000, -HOUR_MS].map((later) => waitForPin(lock, NOW + later));
  expect(waits).toEqual([20_000, 0, 30_000]);
});
