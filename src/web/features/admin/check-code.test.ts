import { expect, test } from "vitest";
import { daySchema } from "#core/time/day.ts";
import { checkCode, type TypedCode } from "./check-code.ts";

const TODAY = daySchema.parse("2030-03-15");
const GOOD: TypedCode = {
  code: " spring ",
  type: "discount",
  percentage: "10",
  trialDays: 15,
  maxUses: "100",
  validUntil: daySchema.parse("2030-03-16"),
  description: "",
};
const check = (typed: Partial<TypedCode>) =>
  checkCode({ ...GOOD, ...typed }, TODAY, "America/New_York");

test("a code lasts through its last day in the admin's zone, with only its type's fields", () => {
  expect(check({ type: "free", percentage: "" })).toEqual({
    code: {
      code: "spring",
      type: "free",
      maxUses: 100,
      description: "",
      validUntil: "2030-03-17T03:59:59.999Z",
    },
    wrong: [],
  });
});

test.each<Partial<TypedCode>>([
  { code: " " },
  { code: "ÞORRI" },
  { code: "A-B-C" },
  { percentage: "0" },
  { percentage: "101" },
  { percentage: "2,5" },
  { maxUses: "" },
  { maxUses: "-1" },
  { validUntil: TODAY },
])("%o is named as wrong", (typed) => {
  const { code, wrong } = check(typed);
  expect([code, [...new Set(wrong)]]).toEqual([undefined, Object.keys(typed)]);
});
