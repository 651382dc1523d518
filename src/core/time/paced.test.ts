import { expect, test } from "vitest";
import { sortPaced } from "./paced.ts";

test.each([0, 3, 5000, 5001, 23_456])(
  "%i items are sorted, and equals keep their order",
  async (length) => {
    const list = Array.from({ length }, (_, index) => ({
      index,
      key: String((index * 7919) % 10),
    }));
    const sorted = await sortPaced(
      list,
      ({ key }) => key,
      () => undefined,
    );
    const expected = list.toSorted((one, other) => Number(one.key) - Number(other.key));
    expect(sorted.map(({ index }) => index).join()).toBe(expected.map(({ index }) => index).join());
  },
);
