import { type Day, daySchema } from "#core/time/day.ts";
import { DAY_MS } from "#core/time/durations.ts";

const DAYS = { "24h": 1, "7d": 7, "30d": 30, "90d": 90, "365d": 365 } as const;
export const TIMEFRAMES = ["24h", "7d", "30d", "90d", "365d", "all"] as const;
export type Timeframe = (typeof TIMEFRAMES)[number];

export const utcDay = (time: number): Day =>
  daySchema.parse(new Date(time).toISOString().slice(0, 10));

/** Whole days in UTC that end with today, so that a chart's first bar is no smaller than it was. */
export function startOf(timeframe: Timeframe, now: number): Date {
  if (timeframe === "all") return new Date("2000-01-01T00:00:00Z");
  if (timeframe === "24h") return new Date(now - DAY_MS);
  return new Date((Math.floor(now / DAY_MS) - DAYS[timeframe] + 1) * DAY_MS);
}

export interface DayCount {
  date: string;
  count: number;
}

export const totalOf = (rows: readonly { count: number }[]) =>
  rows.reduce((sum, { count }) => sum + count, 0);

export const changeOver = (days: readonly DayCount[]) =>
  (days.at(-1)?.count ?? 0) - (days[0]?.count ?? 0);

export const meanOf = (days: readonly DayCount[]) =>
  days.length > 0 ? Math.round(totalOf(days) / days.length) : 0;
