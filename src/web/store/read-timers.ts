import { timerKind } from "#core/focus/timer.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { DeviceDatabase } from "./database.ts";
import { readItemsFrom } from "./read.ts";

/** Yesterday's too, since a timer can run past the end of the day. */
export const readTimers = (db: DeviceDatabase, today: Day) =>
  readItemsFrom(db, timerKind, addDays(today, -1));
