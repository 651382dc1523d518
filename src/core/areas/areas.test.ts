import { expect, test } from "vitest";
import { KINDS } from "#core/kinds.ts";
import { roleOf } from "./areas.ts";

test("every kind is an area's item, a part of one, or deliberately kept", () => {
  expect(KINDS.map(({ name }) => name).filter((name) => !roleOf(name))).toEqual([]);
});

test("no permanent kind can be cleared", () => {
  const roles = KINDS.filter(({ permanent }) => permanent).map(({ name }) => roleOf(name)?.is);
  expect(new Set(roles)).toEqual(new Set(["kept"]));
});
