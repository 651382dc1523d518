import type { Edit } from "#core/records/edit.ts";
import { create, put } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import type { Day } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { type Run, type Timer, timeLeft, timerKind } from "./timer.ts";

/** A long task is done in rounds. */
const LONGEST_MINUTES = 60;

export function started(slot: string, minutes: number, now: number): Run {
  const length = Math.min(Math.max(Math.round(minutes), 1), LONGEST_MINUTES) * MINUTE_MS;
  return { slot, length, endsAt: now + length };
}

export function paused(run: Run, now: number): Run {
  return { slot: run.slot, length: run.length, left: timeLeft(run, now) };
}

export function resumed(run: Run, now: number): Run {
  return { slot: run.slot, length: run.length, endsAt: now + timeLeft(run, now) };
}

/** One that has run out starts anew, from now. */
export function extended(run: Run, minutes: number, now: number): Run {
  const [left, more] = [timeLeft(run, now), minutes * MINUTE_MS];
  if (left === 0) return started(run.slot, minutes, now);
  const longer = { slot: run.slot, length: run.length + more, left: left + more };
  return run.endsAt === undefined ? longer : resumed(longer, now);
}

export function stopTimers(timers: readonly Timer[]): Edit[] {
  return timers.filter(({ run }) => run).map(({ id }) => put(timerKind, id, { run: null }));
}

/** A member has one timer, so this stops any other. */
export function setTimer(taskId: string, run: Run, date: Day, timers: readonly Timer[]): Edit[] {
  return [
    ...stopTimers(timers.filter(({ parentId }) => parentId !== taskId)),
    create(timerKind, derivedId("focusTimer", taskId), { parentId: taskId, when: { date }, run }),
  ];
}
