import { v4 } from "uuid";
import { EARLIEST_STAMP, laterStamp, type Stamp, stampAfter } from "#core/records/stamp.ts";
import { MINUTE_MS } from "#core/time/durations.ts";

/** Stored, so that every tab stamps from the same clock. */
export interface DeviceClock {
  device: string;
  /** The highest stamp written or seen here. */
  last: Stamp;
  /** The highest stamp that came from the server, which a correction never goes below. */
  seen: Stamp;
  /** The server's time less the device's, in milliseconds. */
  offset: number;
}

export function newClock(): DeviceClock {
  return { device: v4().slice(-12), last: EARLIEST_STAMP, seen: EARLIEST_STAMP, offset: 0 };
}

/** Advances the clock that it is given. */
export function tick(clock: DeviceClock, deviceTime: number): Stamp {
  clock.last = stampAfter(clock.last, deviceTime + clock.offset, clock.device);
  return clock.last;
}

/** Whatever is written next outranks these stamps. */
export function observe(clock: DeviceClock, stamps: Stamp[]): void {
  clock.last = stamps.reduce(laterStamp, clock.last);
}

/** A difference under a minute may be only the line's delay. */
export function offsetFrom(serverTime: number, deviceTime: number): number {
  const offset = Math.round(serverTime - deviceTime);
  return Math.abs(offset) > MINUTE_MS ? offset : 0;
}
