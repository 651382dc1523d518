import { InvalidArgumentError } from "commander";
import { type Day, daySchema, isZone } from "#core/time/day.ts";

export function parseZone(text: string): string {
  if (isZone(text)) return text;
  throw new InvalidArgumentError("It must be a time zone such as Atlantic/Reykjavik.");
}

export function parseDay(text: string): Day {
  const day = daySchema.safeParse(text).data;
  if (day) return day;
  throw new InvalidArgumentError("It must be a date such as 2026-03-05.");
}
