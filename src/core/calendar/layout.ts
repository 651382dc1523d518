import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { overlaps } from "./occurrences.ts";
import type { Span } from "./timing.ts";
import { midnightOf, type Wall } from "./wall.ts";

/** A shorter event is drawn this long, so that it can be read and hit. */
const SHORTEST_MS = 30 * MINUTE_MS;

export interface Bar<Item> {
  item: Item;
  /** Columns, both included. */
  first: number;
  last: number;
  lane: number;
}

export interface Block<Item> {
  item: Item;
  /** Shares of the day. */
  top: number;
  height: number;
  column: number;
  columns: number;
}

/** Whether it is drawn as a bar over days, and not among the hours. */
export function isBar({ isAllDay, start, end }: Span & { isAllDay: boolean }): boolean {
  return isAllDay || end - start >= DAY_MS;
}

/** The last day that it touches. What ends at midnight does not touch the next. */
export function lastDayOf({ start, end }: Span): Wall {
  return midnightOf(Math.max(start, end - 1));
}

export function onDay<Item extends Span>(items: readonly Item[], day: Wall): Item[] {
  return items.filter((item) => overlaps(item, { from: day, to: day + DAY_MS }));
}

/** Stacks what lies on `days` days from `from`, each in the highest lane that is free. */
export function toBars<Item extends Span>(
  items: readonly Item[],
  from: Wall,
  days: number,
): Bar<Item>[] {
  const columnOf = (wall: Wall) =>
    Math.min(Math.max((midnightOf(wall) - from) / DAY_MS, 0), days - 1);
  const bars = items
    .filter((item) => overlaps(item, { from, to: from + days * DAY_MS }))
    .map((item) => ({
      item,
      first: columnOf(item.start),
      last: columnOf(lastDayOf(item)),
      lane: 0,
    }))
    .sort((one, other) => one.first - other.first || other.last - one.last);

  const takenUntil: number[] = [];
  for (const bar of bars) {
    const free = takenUntil.findIndex((last) => last < bar.first);
    bar.lane = free === -1 ? takenUntil.length : free;
    takenUntil[bar.lane] = bar.last;
  }
  return bars;
}

/** What fits in so many lanes. A day with more gives its last lane to the count of the rest. */
export function fitBars<Item>(bars: readonly Bar<Item>[], days: number, lanes: number) {
  const columns = Array.from({ length: days }, (_, column) =>
    bars.filter(({ first, last }) => first <= column && column <= last),
  );
  const isFull = columns.map((column) => column.some(({ lane }) => lane >= lanes));
  const fits = ({ first, last, lane }: Bar<Item>) =>
    lane < (isFull.slice(first, last + 1).includes(true) ? lanes - 1 : lanes);
  return {
    shown: bars.filter(fits),
    hidden: columns.map((column) => column.filter((bar) => !fits(bar)).length),
  };
}

/** Sets a day's timed items side by side where they overlap. They must be in order of start. */
export function toBlocks<Item extends Span>(items: readonly Item[], day: Wall): Block<Item>[] {
  const blocks: Block<Item>[] = [];
  let [cluster, takenUntil]: [Block<Item>[], number[]] = [[], []];
  for (const item of onDay(items, day)) {
    const start = Math.min(Math.max(item.start - day, 0), DAY_MS - SHORTEST_MS);
    const end = Math.min(Math.max(item.end - day, start + SHORTEST_MS), DAY_MS);
    if (takenUntil.every((until) => until <= start)) [cluster, takenUntil] = [[], []];
    const free = takenUntil.findIndex((until) => until <= start);
    const column = free === -1 ? takenUntil.length : free;
    takenUntil[column] = end;

    const block = {
      item,
      top: start / DAY_MS,
      height: (end - start) / DAY_MS,
      column,
      columns: takenUntil.length,
    };
    cluster.push(block);
    blocks.push(block);
    if (free === -1) for (const member of cluster) member.columns = takenUntil.length;
  }
  return blocks;
}

/** A stretch of the day in which blocks stand side by side. */
export interface Crowd {
  top: number;
  height: number;
  count: number;
}

/** Less than a second of the day, and more than what rounding leaves behind. */
const HAIR = 1e-9;

export function crowdsOf(blocks: readonly Block<unknown>[]): Crowd[] {
  const crowds: Crowd[] = [];
  for (const { top, height } of blocks.filter(({ columns }) => columns > 1)) {
    const last = crowds.at(-1);
    if (last && top < last.top + last.height - HAIR) {
      last.height = Math.max(last.height, top + height - last.top);
      last.count += 1;
    } else crowds.push({ top, height, count: 1 });
  }
  return crowds;
}

/** The span after its start, or only its end, is dragged by `by`. It keeps at least `least`. */
export function dragged(
  { start, end }: Span,
  part: "whole" | "end",
  by: number,
  least: number,
): Span {
  if (part === "whole") return { start: start + by, end: end + by };
  return { start, end: Math.max(end + by, Math.min(start + least, end)) };
}
