import { HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";

/** It never gives up: what waits here is somebody's money. */
export function retryAt(failures: number, now: number): Date {
  return new Date(now + Math.min(MINUTE_MS * 2 ** (failures - 1), HOUR_MS));
}
