import { groupBy } from "#core/records/group-by.ts";
import { defaultLeads } from "#core/reminders/leads.ts";
import type { RecordSet } from "#core/reminders/record-set.ts";
import type { Context, Source, Subject } from "#core/reminders/source.ts";
import { daysAhead, onDay } from "#core/reminders/subject-times.ts";
import { DAY_MS, HOUR_MS } from "#core/time/durations.ts";
import { eventKind } from "./event.ts";
import { asMarked, feedEventKind, feedKind, markId, markKind } from "./feed.ts";
import { type Occurrence, occurrencesBetween, timingOf } from "./occurrences.ts";
import { type Series, toSeries } from "./series.ts";
import { instantsOf, startOf } from "./timing.ts";
import { timeOf, wallOf } from "./wall.ts";
import { zoneNamed, zoneOf } from "./zone.ts";

const TIME_FIELDS = ["when", "repeat", "reminderTimes"];

function toSubject(occurrence: Occurrence, records: RecordSet, context: Context): Subject {
  const { series, origin, change, details, isAllDay } = occurrence;
  const { id, feedId } = series.event;
  const when = timingOf(occurrence);
  const ids = [id, markId(id), ...(change?.exceptions ?? []).map((exception) => exception.id)];
  const subject = {
    ...onDay({ recordId: id, date: when.date }, context.settings),
    title: details.title,
    location: details.location,
    link: `/calendar?event=${id}&at=${origin}`,
    leads: details.reminderTimes ?? defaultLeads(!isAllDay, context.choices.defaultLeadTime),
    followsDefault: !details.reminderTimes,
    setAt: Math.max(
      ...ids.map((each) => records.writtenAt(each, TIME_FIELDS)),
      feedId && !details.reminderTimes ? records.writtenAt(feedId, ["reminds"]) : 0,
    ),
  };
  if (isAllDay) return subject;

  const zone = zoneOf(when) ?? zoneNamed(context.settings.zone);
  const { start, end } = instantsOf(when, startOf(when), zone);
  return {
    ...subject,
    turn: { ...subject.turn, time: timeOf(startOf(when)), slot: when.zone?.slice(0, 100) },
    wall: occurrence.start,
    start,
    until: Math.min(Math.max(end, start + HOUR_MS), start + DAY_MS),
  };
}

/** Only the few series with a long lead are followed far ahead. */
function byDaysAhead(all: readonly Series[], defaultLeadTime: number): Map<number, Series[]> {
  return groupBy(all, ({ event, exceptions }) => {
    const leads = [event, ...exceptions].flatMap(
      ({ reminderTimes }) => reminderTimes ?? defaultLeadTime,
    );
    return leads.length === 0 ? undefined : daysAhead(leads);
  });
}

export const eventSource: Source = {
  name: "event",
  page: "calendar",
  readings: [
    ...[eventKind, feedEventKind].flatMap((kind) =>
      (["dated", "repeating", "exceptions"] as const).map((which) => ({ kind, which })),
    ),
    { kind: feedKind, which: "all" },
    { kind: markKind, which: "all" },
  ],
  subjects(records, context) {
    const { from, now, choices, expand, shouldStop } = context;
    const all = toSeries([
      ...records.items(eventKind),
      ...asMarked(records.items(feedEventKind), records.items(feedKind), records.items(markKind)),
    ]);
    return [...byDaysAhead(all, choices.defaultLeadTime)].flatMap(([days, series]) => {
      // An event is dated by its own zone, which can be a day ahead of the member's.
      const range = { from: wallOf(from) - DAY_MS, to: wallOf(now.date) + (days + 1) * DAY_MS };
      const { occurrences } = occurrencesBetween(series, range, {
        zone: now.zone,
        expand,
        shouldStop,
      });
      return occurrences.map((occurrence) => toSubject(occurrence, records, context));
    });
  },
};
