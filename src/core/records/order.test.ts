import fc from "fast-check";
import { expect, test } from "vitest";
import { comparePositions, positionAt } from "./order.ts";

test("an item lands where it is put, and no neighbour moves", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 40 }), (places) => {
      const list: { id: string; position: string }[] = [];
      for (const [number, place] of places.entries()) {
        const index = place % (list.length + 1);
        list.splice(index, 0, { id: String(number), position: positionAt(list, index) });
      }
      expect(list.toReversed().sort(comparePositions)).toEqual(list);
    }),
    { seed: 1 },
  );
});

test("items that two devices put in one place sort alike on both, and take a third after them", () => {
  const position = positionAt([], 0);
  const tied = [
    { id: "b", position },
    { id: "a", position },
  ].sort(comparePositions);
  const third = { id: "0", position: positionAt(tied, 1) };
  expect([third, ...tied].sort(comparePositions).map(({ id }) => id)).toEqual(["a", "b", "0"]);
});
