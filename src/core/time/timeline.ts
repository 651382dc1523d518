import { minuteOf, type Now } from "./now.ts";

export interface Timed {
  time: string;
  minutes?: number;
  isSettled: boolean;
}

export interface Timeline<Item> {
  earlier: (Item & Timed)[];
  later: (Item & Timed & { startsIn: number })[];
  /** Minutes until the next thing that is still to do. Zero while one is under way. */
  free: number | undefined;
}

/** A day's items in order, on either side of now. */
export function timelineOf<Item>(items: readonly (Item & Timed)[], now: Now): Timeline<Item> {
  const sorted = items
    .map((item) => ({ ...item, startsIn: minuteOf(item.time, now.dayStartsAt) - now.minute }))
    .sort((first, second) => first.startsIn - second.startsIn);
  const next = sorted.find(
    ({ startsIn, minutes, isSettled }) => !isSettled && startsIn + (minutes ?? 1) > 0,
  );
  return {
    earlier: sorted.filter(({ startsIn }) => startsIn <= 0),
    later: sorted.filter(({ startsIn }) => startsIn > 0),
    free: next && Math.max(next.startsIn, 0),
  };
}
