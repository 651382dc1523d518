import type { Entry } from "#core/journal/entry.ts";
import { type Energy, toEnergy } from "#core/journal/mood.ts";
import type { DayPlan } from "./day-plan.ts";

/** The last that the member has said of it today. `entries` are today's, newest first. */
export function energyOf(day: DayPlan, entries: readonly Entry[]): Energy | undefined {
  if (day.lowEnergy) return "low";
  return entries
    .map(({ energy, mood }) => toEnergy(energy) ?? (mood === "tired" ? "low" : undefined))
    .find(Boolean);
}
