import { addDays, type Day } from "#core/time/day.ts";
import type { DayPlan } from "./day-plan.ts";

/** This many whole days without a sign of the member are an absence. A weekend is not. */
export const AWAY_DAYS = 3;

/** A quick first look, by recent visits alone. `absenceOf` decides. */
export function mayBeBack(recent: readonly DayPlan[], joined: Day, today: Day): boolean {
  const from = addDays(today, -AWAY_DAYS);
  const isSign = ({ when, freshStart }: DayPlan) =>
    when && when.date >= from && (when.date < today || freshStart);
  return joined < from && !recent.some(isSign);
}
