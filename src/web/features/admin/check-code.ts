import type { CodeType } from "#core/billing/codes.ts";
import { type NewCode, newCodeSchema } from "#core/billing/new-code.ts";
import { oneOf } from "#core/records/kind.ts";
import { addDays, type Day } from "#core/time/day.ts";

export interface TypedCode {
  code: string;
  type: CodeType;
  percentage: string;
  trialDays: number;
  maxUses: string;
  validUntil: Day;
  description: string;
}

const FIELDS = ["code", "percentage", "trialDays", "maxUses", "validUntil"] as const;
export type CodeField = (typeof FIELDS)[number];

/** A code lasts to the end of its last day, in the admin's zone. */
export function checkCode(
  typed: TypedCode,
  today: Day,
  zone: string,
): { code?: NewCode; wrong: CodeField[] } {
  const dayAfter = Temporal.PlainDate.from(addDays(typed.validUntil, 1)).toZonedDateTime(zone);
  const { data, error } = newCodeSchema.safeParse({
    ...typed,
    percentage: Number(typed.percentage),
    maxUses: Number(typed.maxUses),
    validUntil: new Date(dayAfter.epochMilliseconds - 1).toISOString(),
  });
  const wrong = (error?.issues ?? []).flatMap(({ path }) => oneOf(FIELDS, String(path[0])) ?? []);
  return typed.validUntil > today ? { code: data, wrong } : { wrong: [...wrong, "validUntil"] };
}
