import fc from "fast-check";
import { expect, test } from "vitest";
import { comparePositions, inOrder, moved, type Ordered, positionsAfter } from "./order.ts";

test("an item is added last and lands where it is put, and no neighbour moves", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 40 }), (places) => {
      const list: Ordered[] = [];
      for (const [number, place] of places.entries()) {
        const index = place % (list.length + 1);
        const added = { id: String(number), position: positionsAfter(list, 1).join() };
        const [item = added, ...others] = moved([...list, added], list.length, index);
        expect(others).toEqual([]);
        list.splice(index, 0, item);
      }
      expect(list.toReversed().sort(comparePositions)).toEqual(list);
    }),
    { seed: 1 },
  );
});

test("items that two devices put in one place sort alike on both", () => {
  const tied = ["b", "a"].map((id) => ({ id, position: "a0" }));
  expect(tied.sort(comparePositions).map(({ id }) => id)).toEqual(["a", "b"]);
});

test("a moved item lands where it is put, also among tied, missing and broken positions", () => {
  const positions = fc.constantFrom("a0", "a1", "a1V", "a2", "", "!", undefined);
  fc.assert(
    fc.property(fc.array(positions, { minLength: 1 }), fc.nat(), fc.nat(), (stored, pick, put) => {
      const items = stored.map((position, index) => ({ id: String(index), position }));
      const sorted = inOrder(items, ({ position }) => position);
      const [from, to] = [pick % items.length, put % items.length];
      const written = new Map(moved(sorted, from, to).map(({ id, position }) => [id, position]));

      const expected = sorted.map(({ id }) => id);
      expected.splice(to, 0, ...expected.splice(from, 1));
      const after = inOrder(items, ({ id, position }) => written.get(id) ?? position);
      expect(after.map(({ id }) => id)).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
