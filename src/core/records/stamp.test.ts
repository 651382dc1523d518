import fc from "fast-check";
import { expect, test } from "vitest";
import { EARLIEST_STAMP, formatStamp, isAhead, STAMP_PATTERN, stampAfter } from "./stamp.ts";

const DEVICE = "00000000000a";
const time = fc.oneof(
  fc.nat(20),
  fc.integer({ min: -1e12, max: 4e12 }),
  fc.double({ min: 0, max: 20, noNaN: true }),
);

test("a device's stamps only rise, however its clock jumps", () => {
  fc.assert(
    fc.property(fc.array(time, { minLength: 1 }), (times) => {
      let last = EARLIEST_STAMP;
      for (const now of times) {
        const next = stampAfter(last, now, DEVICE);
        expect(next).toMatch(STAMP_PATTERN);
        expect(next > last).toBe(true);
        last = next;
      }
    }),
    { seed: 1 },
  );
});

test("a stamp follows the clock when it can, and otherwise outranks what the device has seen", () => {
  const seen = formatStamp(1000, 7, "zzzzzzzzzzzz");
  expect(stampAfter(seen, 1001, DEVICE)).toBe(formatStamp(1001, 0, DEVICE));
  expect(stampAfter(seen, 5, DEVICE)).toBe(formatStamp(1000, 8, DEVICE));
});

test("ten thousand writes in one millisecond carry over to the next", () => {
  expect(stampAfter(formatStamp(1000, 9999, DEVICE), 1000, DEVICE)).toBe(
    formatStamp(1001, 0, DEVICE),
  );
});

test("a stamp is ahead only when it is over five minutes ahead", () => {
  const stamps = [0, 300_000, 300_001].map((lead) => formatStamp(1000 + lead, 9999, DEVICE));
  expect(stamps.map((stamp) => isAhead(stamp, 1000))).toEqual([false, false, true]);
});
