import { MINUTE_MS } from "#core/time/durations.ts";
import type { Entry } from "./entry.ts";

/** Within this time another tap corrects a check-in. After it, a tap is a new one. */
export const CHECK_IN_MS = 15 * MINUTE_MS;

/** The check-in that is still open, if any. An entry with words in it is never taken for one. */
export function openCheckIn(
  entries: readonly Entry[],
  now: number,
): { id: string; at: number } | undefined {
  return entries
    .filter(({ mood, title, content }) => mood && !title && !content)
    .map(({ id, createdAt = "" }) => ({ id, at: Date.parse(createdAt) }))
    .find(({ at }) => at <= now && now - at < CHECK_IN_MS);
}
