import { addDays, type Day } from "#core/time/day.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { readPlannedMeals } from "#web/store/read-meal-plan.ts";

const REACH_DAYS = 90;

/** The planned meals that show what the member cooks, and which evenings are free. */
export const readMealsAround = (db: DeviceDatabase, today: Day) =>
  readPlannedMeals(db, { from: addDays(today, -REACH_DAYS), to: addDays(today, REACH_DAYS) });
