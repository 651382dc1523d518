import type { Format } from "#core/text/format.ts";

const UNITS = ["KB", "MB", "GB"];

/** In the units of the limits, where 1 MB is 1024 KB. */
export function describeSize(bytes: number, format: Format): string {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= 1000 * 1024 ** index),
  );
  const amount = bytes / 1024 ** (power + 1);
  return `${format.number(power === 0 ? Math.ceil(amount) : amount)}\u00a0${UNITS[power]}`;
}
