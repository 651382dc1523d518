import { useEffect, useMemo, useState } from "react";
import { expandPlain, isPlain } from "#core/calendar/plain-rule.ts";
import { type ExpandRule, parseRule, untilOf } from "#core/calendar/rule.ts";
import type { Series } from "#core/calendar/series.ts";
import type { Wall } from "#core/calendar/wall.ts";
import { DAY_MS } from "#core/time/durations.ts";

const LONG_AGO_MS = 400 * DAY_MS;

function needsLibrary({ event: { repeat } }: Series, from: Wall): boolean {
  return [...(repeat?.rules ?? []), ...(repeat?.exceptRules ?? [])]
    .map(parseRule)
    .some((rule) => !isPlain(rule) && untilOf(rule) > from - LONG_AGO_MS);
}

const expandIfPlain: ExpandRule = (rule, ...rest) =>
  isPlain(rule) ? expandPlain(rule, ...rest) : [];

/** rrule-temporal is fetched only for a member who has a rule that takes it. */
export function useExpand(all: Series[] | undefined, from: Wall): ExpandRule | undefined {
  const isNeeded = useMemo(() => all?.some((series) => needsLibrary(series, from)), [all, from]);
  const [loaded, setLoaded] = useState<{ expandRule: ExpandRule }>();
  useEffect(() => {
    if (!isNeeded) return;
    import("#core/calendar/expand-rule.ts").then(setLoaded, () =>
      setLoaded({ expandRule: expandIfPlain }),
    );
  }, [isNeeded]);
  return loaded?.expandRule ?? (isNeeded ? undefined : expandIfPlain);
}
