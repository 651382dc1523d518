import type { Day } from "#core/time/day.ts";
import type { Random } from "./random.ts";

/** On every sample that can be tagged, so that nobody takes it for a real person's. */
export const SAMPLE_TAG = "sample";

export interface SampleContext {
  /** The present moment. No sample lies after it. */
  now: { date: Day; time: string; zone: string };
  /** The days before today, oldest first. */
  pastDays: Day[];
  random: Random;
}
