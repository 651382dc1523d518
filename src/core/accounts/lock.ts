import * as z from "zod/mini";
import { HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";

export const IDLE_MINUTES = [1, 5, 15, 30, 60] as const;
export const PIN_PATTERN = /^\d{4,12}$/;

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30_000;
/** A clock is corrected by this much without anyone meaning to cheat the lock. */
const CLOCK_SLACK_MS = MINUTE_MS;

/** One account's lock on one device. */
export const lockSchema = z.object({
  /** PBKDF2, so that the PIN, which may also be a bank card's, is not lying there in plain. */
  pin: z.optional(z.object({ salt: z.string(), hash: z.string(), rounds: z.number() })),
  /** Without it, the lock closes only when the member asks. */
  idleMinutes: z.optional(z.number()),
  isLocked: z.optional(z.boolean()),
  wrong: z.optional(z.object({ tries: z.number(), at: z.number() })),
  /** The sign-in that the lock knows of. Another one opens it. */
  signedInAt: z.optional(z.number()),
});
export type Lock = z.infer<typeof lockSchema>;

export function isIdle({ idleMinutes }: Lock, activeAt: number | undefined, now: number): boolean {
  if (idleMinutes === undefined) return false;
  if (activeAt === undefined || now < activeAt - CLOCK_SLACK_MS) return true;
  return now - activeAt >= idleMinutes * MINUTE_MS;
}

/** How long until another PIN may be tried. It doubles with each wrong one, up to an hour. */
export function waitForPin({ wrong }: Lock, now: number): number {
  if (!wrong || wrong.tries < FREE_TRIES) return 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (wrong.tries - FREE_TRIES), HOUR_MS);
  return Math.max(0, Math.min(wait, wrong.at + wait - now));
}
