import { CalendarDays, MapPin } from "lucide-react";
import { useMemo, useState } from "react";
import { type Occurrence, occurrencesBetween } from "#core/calendar/occurrences.ts";
import { timeOf, wallOf } from "#core/calendar/wall.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { patience } from "#web/store/pace.ts";
import { useNow } from "#web/store/use-now.ts";
import type { TimelineItem } from "#web/ui/timeline-item.ts";
import { useExpand } from "./use-expand.ts";
import { useSeries } from "./use-series.ts";

/** The events of the member's day, for Home. */
export function useEventsToday(): TimelineItem[] | undefined {
  const { t } = useTexts();
  const words = useTimeWords();
  const { today, settings } = useMember();
  const now = useNow();
  const { zone, dayStartsAt } = settings;
  const day = useMemo(
    () => ({ from: wallOf(today), to: wallOf(today, dayStartsAt) + DAY_MS }),
    [today, dayStartsAt],
  );
  const read = useSeries(day);
  const expand = useExpand(read?.series, day.from);
  const found = useMemo(
    () =>
      read &&
      expand &&
      occurrencesBetween(read.series, day, { zone, expand, shouldStop: patience() }),
    [read, expand, day, zone],
  );
  // A series that arrives and needs the library must not blank a Home that is showing.
  const [occurrences, setOccurrences] = useState(found?.occurrences);
  if (found && found.occurrences !== occurrences) setOccurrences(found.occurrences);

  const dayStart = day.to - DAY_MS;
  const isToday = ({ isAllDay, start, end }: Occurrence) =>
    isAllDay ? start <= day.from : end > dayStart || start >= dayStart;

  function toItem({
    key,
    series,
    origin,
    details,
    isAllDay,
    start,
    end,
  }: Occurrence): TimelineItem {
    const fillsDay = isAllDay || (start <= dayStart && end >= day.to);
    const from = Math.max(start, dayStart);
    const minutes = Math.round((end - from) / MINUTE_MS);
    return {
      key,
      time: fillsDay ? undefined : timeOf(from).slice(0, 5),
      minutes,
      isAllDay: fillsDay,
      title: details.title?.trim() || t("common.untitled"),
      detail: [!fillsDay && minutes > 0 && words.duration(minutes), details.location?.slice(0, 60)]
        .filter(Boolean)
        .join(" · "),
      icon: details.location ? MapPin : CalendarDays,
      isSettled: !fillsDay && end <= dayStart + now.minute * MINUTE_MS,
      to: "/calendar",
      search: { event: series.event.id, at: String(origin) },
    };
  }
  return occurrences?.filter(isToday).map(toItem);
}
