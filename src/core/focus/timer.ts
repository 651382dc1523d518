import * as z from "zod/mini";
import { commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { whenSchema } from "#core/time/day.ts";
import { HOUR_MS } from "#core/time/durations.ts";
import { isOpen, type Todo } from "#core/todos/todo.ts";

/** A timer that ran out this long ago has been walked away from. */
export const FORGOTTEN_MS = HOUR_MS;

const millisecondsSchema = z.int().check(z.gte(0), z.lte(1e14));

/** One field, so that a merge never mixes two runs. It has `endsAt`, or `left` while it is paused. */
const runSchema = z.looseObject({
  /** The occurrence that it is for. */
  slot: z.string(),
  length: millisecondsSchema,
  endsAt: z.optional(millisecondsSchema),
  left: z.optional(millisecondsSchema),
});
export type Run = z.infer<typeof runSchema>;

/** `parentId` is the task. */
const schema = z.object({
  ...commonFields,
  /** The day on which it was last set, by which it is found. */
  when: z.optional(whenSchema),
  run: z.optional(runSchema),
});
export type TimerValues = z.infer<typeof schema>;
export type Timer = Item<TimerValues>;

export const timerKind: Kind<TimerValues> = { name: "focusTimer", schema };

/** Nothing is counted down, so a reload or a tab that has slept cannot put it out. */
export function timeLeft({ endsAt, left = 0, length }: Run, now: number): number {
  return Math.min(Math.max(endsAt === undefined ? left : endsAt - now, 0), length);
}

/** Its timer, unless that is forgotten or was for an occurrence which is done or gone. */
export function runOf(todo: Todo, timers: readonly Timer[], now: number): Run | undefined {
  const run = timers.find(({ parentId }) => parentId === todo.id)?.run;
  const isForgotten = now >= (run?.endsAt ?? now) + FORGOTTEN_MS;
  return isOpen(todo) && !isForgotten && run?.slot === todo.current?.slot ? run : undefined;
}
