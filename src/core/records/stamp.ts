/**
 * A hybrid logical clock reading: milliseconds, a counter and the device.
 * Every part has a fixed width, so stamps compare as strings.
 */
export type Stamp = string;

export const STAMP_PATTERN = /^\d{15}-\d{4}-[0-9a-z]{12}$/;
export const EARLIEST_STAMP: Stamp = "000000000000000-0000-000000000000";
const MAX_STAMP_LEAD_MS = 5 * 60_000;

const MAX_COUNTER = 9999;

export function formatStamp(time: number, counter: number, device: string): Stamp {
  return `${String(time).padStart(15, "0")}-${String(counter).padStart(4, "0")}-${device}`;
}

export function stampTime(stamp: Stamp): number {
  return Number(stamp.slice(0, 15));
}

/** A stamp above `last`, as close to `now` as that allows. */
export function stampAfter(last: Stamp, now: number, device: string): Stamp {
  const time = stampTime(last);
  if (Math.floor(now) > time) return formatStamp(Math.floor(now), 0, device);

  const counter = Number(last.slice(16, 20));
  return counter < MAX_COUNTER
    ? formatStamp(time, counter + 1, device)
    : formatStamp(time + 1, 0, device);
}

export function isAhead(stamp: Stamp, serverTime: number): boolean {
  return stampTime(stamp) > serverTime + MAX_STAMP_LEAD_MS;
}

export function laterStamp(first: Stamp, second: Stamp): Stamp {
  return first > second ? first : second;
}

/** A stamp in early 1970. Two of them keep the order of their times and devices, and never tie. */
export function beforeAnyEdit(stamp: Stamp): Stamp {
  const [time, counts] = [stampTime(stamp), MAX_COUNTER + 1];
  return formatStamp(Math.floor(time / counts), time % counts, stamp.slice(21));
}
