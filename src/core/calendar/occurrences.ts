import { DAY_MS } from "#core/time/durations.ts";
import type { Details, Timing } from "./event.ts";
import type { ExpandRule } from "./rule.ts";
import {
  type Change,
  changesOf,
  detailsWith,
  isCancelled,
  ownTiming,
  type Series,
  standsAlone,
} from "./series.ts";
import { exclusionOf, startsBetween } from "./starts.ts";
import { lengthOf, type Span, spanOf, startingAt, startOf } from "./timing.ts";
import { midnightOf, type Wall, type WallRange } from "./wall.ts";
import { type Zone, zoneNamed } from "./zone.ts";

/** One turn of an event. Its span is by the viewer's clock. */
export interface Occurrence extends Span {
  key: string;
  series: Series;
  /** Where the series has it, by the series' own clock. It stays when the occurrence is moved. */
  origin: Wall;
  change: Change | undefined;
  details: Details;
  isAllDay: boolean;
}

interface Options {
  zone: string;
  expand: ExpandRule;
  /** Asked before each stretch of a rule, so that a page can give up on a calendar that would hold it. */
  shouldStop?: () => boolean;
}

const MAX_OCCURRENCES = 50_000;

/** No two clocks are further apart. */
const CLOCK_GAP_MS = 2 * DAY_MS;

/** An event of no length lies where it starts. */
export function overlaps({ start, end }: Span, { from, to }: WallRange): boolean {
  return start < to && (end > from || start >= from);
}

export function timingOf({ series, origin, change }: Occurrence): Timing {
  return (change && ownTiming(change)) ?? startingAt(series.event.when, origin);
}

export function repeats({ series }: Pick<Occurrence, "series">): boolean {
  return series.event.repeat !== undefined || series.exceptions.some(({ when }) => when);
}

function toOccurrence(series: Series, origin: Wall, change: Change | undefined, viewer: Zone) {
  const { event } = series;
  const own = change && ownTiming(change);
  return {
    key: event.repeat || change ? `${event.id} ${origin}` : event.id,
    series,
    origin,
    change,
    details: change ? detailsWith(event, change) : event,
    isAllDay: (own ?? event.when).time === undefined,
    ...(own ? spanOf(own, viewer) : spanOf(event.when, viewer, origin)),
  };
}

/** The occurrence that a series has at `origin`, which is its first unless given. */
export function occurrenceAt(series: Series, zone: string, origin = startOf(series.event.when)) {
  return toOccurrence(series, origin, changesOf(series).at(origin), zoneNamed(zone));
}

/**
 * The occurrence that an address or a selection names, as the series is now. It follows a change
 * of the time of day, and is undefined if the series no longer has that day.
 */
export function findOccurrence(
  series: Series,
  origin: Wall | undefined,
  { zone, expand }: Options,
): Occurrence | undefined {
  if (origin === undefined || !repeats({ series })) return occurrenceAt(series, zone);
  const changes = changesOf(series);
  const day = midnightOf(origin);
  const starts = [
    ...startsBetween(series.event, day, day + DAY_MS - 1, expand),
    ...changes.all.filter(standsAlone).map(({ start }) => start),
  ].filter((start) => midnightOf(start) === day);
  const start =
    starts.includes(origin) || new Set(starts).size > 1
      ? starts.find((each) => each === origin)
      : starts[0];
  const change = start === undefined ? undefined : changes.at(start);
  return start === undefined || (change && isCancelled(change))
    ? undefined
    : occurrenceAt(series, zone, start);
}

function occurrencesOf(series: Series, range: WallRange, { zone, expand }: Options): Occurrence[] {
  const { event } = series;
  const viewer = zoneNamed(zone);
  if (!event.repeat && series.exceptions.length === 0) {
    const only = toOccurrence(series, startOf(event.when), undefined, viewer);
    return overlaps(only, range) ? [only] : [];
  }
  const changes = changesOf(series);
  const from = range.from - lengthOf(event.when) - CLOCK_GAP_MS;

  const byRule = startsBetween(event, from, range.to + CLOCK_GAP_MS, expand).flatMap((start) => {
    const change = changes.at(start);
    if (change && (isCancelled(change) || standsAlone(change))) return [];
    return toOccurrence(series, start, change, viewer);
  });
  const isExcluded = exclusionOf(event);
  const alone = changes.all
    .filter((change) => standsAlone(change) && !isExcluded(change.start))
    .map((change) => toOccurrence(series, change.start, change, viewer));
  return [...byRule, ...alone].filter((occurrence) => overlaps(occurrence, range));
}

/** All-day ones lead their day, and the longer of two that start together comes first. */
function inOrder(one: Occurrence, other: Occurrence): number {
  return (
    one.start - other.start ||
    Number(other.isAllDay) - Number(one.isAllDay) ||
    other.end - one.end ||
    (one.key < other.key ? -1 : 1)
  );
}

/** What overlaps a range of the viewer's clock, and the series that had to be left out. */
export function occurrencesBetween(all: readonly Series[], range: WallRange, options: Options) {
  const occurrences: Occurrence[] = [];
  const leftOut: Series[] = [];
  const expand: ExpandRule = (...rule) => {
    if (options.shouldStop?.()) throw new RangeError("The time is up");
    return options.expand(...rule);
  };
  // Single events go first, since it is only a series that can use up the time.
  const isSeries = ({ event }: Series) => Number(event.repeat !== undefined);
  for (const series of all.toSorted((one, other) => isSeries(one) - isSeries(other))) {
    if (occurrences.length >= MAX_OCCURRENCES) {
      leftOut.push(series);
      continue;
    }
    try {
      for (const occurrence of occurrencesOf(series, range, { ...options, expand }))
        occurrences.push(occurrence);
    } catch {
      leftOut.push(series);
    }
  }
  return { occurrences: occurrences.sort(inOrder), leftOut };
}
