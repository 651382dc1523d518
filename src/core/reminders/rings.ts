import { zoneNamed } from "#core/calendar/zone.ts";
import { HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";
import { MINUTES_IN_DAY } from "#core/time/now.ts";
import type { Answer } from "./answer.ts";
import { withinReach } from "./leads.ts";
import { afterQuietHours, keepsQuietHours } from "./quiet-hours.ts";
import type { ReminderSettings } from "./settings.ts";
import type { Subject } from "./source.ts";

export const REPEAT_MINUTES = 10;

/** A ring that was held or snoozed past its subject's time still matters this long. */
const LINGER_MS = HOUR_MS;

export interface Ring {
  /**
   * Milliseconds from the subject's start. A ring is new if it outranks the last that was sent
   * or answered. Unlike an instant, that holds when the member changes zone.
   */
  rank: number;
  /** When the bell shows it. */
  dueAt: number;
  /** When it sounds, which quiet hours can put off. */
  at: number;
  /** It had passed when the subject got its time. */
  isSilent?: boolean;
  /** It rings at the start, in place of one that is silent. */
  isStandIn?: boolean;
  isRepeat?: boolean;
}

type Due = Omit<Ring, "at">;

export type GivenAnswer = Answer & { givenAt: number };

/** Whole days go by the clock, so "the day before" keeps its hour when the clocks change. */
function dueByLead({ turn, wall, start }: Subject, lead: number, zone: string): Due {
  const rank = 0 - lead * MINUTE_MS;
  const isByClock = !turn.time || (lead !== 0 && lead % MINUTES_IN_DAY === 0);
  return { rank, dueAt: isByClock ? zoneNamed(zone).toInstant(wall + rank) : start + rank };
}

/** Something that is set for sooner than its lead rings at its own time, and not as it is typed. */
function dueByLeads(subject: Subject, zone: string): Due[] {
  const all = [...new Set(subject.leads.map(withinReach))]
    .sort((one, other) => other - one)
    .map((lead) => dueByLead(subject, lead, zone));
  const coming = all.filter(({ dueAt }) => dueAt > subject.setAt);
  const last = all.at(-1);
  if (coming.length > 0 || !last) return coming;
  const isAhead = subject.turn.time !== undefined && subject.start > subject.setAt;
  const silent = { ...last, isSilent: true };
  return isAhead ? [silent, { ...dueByLead(subject, 0, zone), isStandIn: true }] : [silent];
}

/** A dose never rings past its turn, so a longer snooze ends in its last minute. */
function snoozeEnd(until: number, subject: Subject): number {
  return subject.isEssential ? Math.min(until, subject.until - MINUTE_MS) : until;
}

/**
 * A snooze swallows the rings before its end. A silent one is no news after any answer, nor is
 * its stand-in to someone who had answered before the edit.
 */
function afterAnswer(all: Due[], answer: GivenAnswer | undefined, subject: Subject): Due[] {
  if (!answer || all.length === 0) return all;
  if (answer.status === "completed") return [];
  const later = all.filter(
    ({ rank, isSilent, isStandIn }) =>
      rank > answer.rank && !isSilent && !(isStandIn && answer.givenAt < subject.setAt),
  );
  if (answer.until === undefined) return later;
  const ends = snoozeEnd(answer.until, subject);
  return [
    { rank: Math.max(ends - subject.start, answer.rank + 1), dueAt: ends },
    ...later.filter(({ dueAt }) => dueAt > ends),
  ];
}

/** Every ring of one subject that is not answered, in order, and when the last stops mattering. */
export function ringsOf(
  subject: Subject,
  answer: GivenAnswer | undefined,
  choices: ReminderSettings,
  zone: string,
  isDropped: (instant: number) => boolean,
): { rings: Ring[]; until: number } {
  const hold = (instant: number) =>
    keepsQuietHours(subject) ? afterQuietHours(instant, choices, zone) : instant;
  const firsts = afterAnswer(dueByLeads(subject, zone), answer, subject)
    .map((due) => ({
      ...due,
      at: hold(due.dueAt),
    }))
    .filter(({ dueAt, at }) => !isDropped(dueAt) && !isDropped(at));

  const rings = firsts.flatMap((first, index) => {
    const repeats = Array.from({ length: choices.repeats }, (_, count) => {
      const gap = (count + 1) * REPEAT_MINUTES * MINUTE_MS;
      const dueAt = first.at + gap;
      return { rank: first.rank + gap, dueAt, at: hold(dueAt), isRepeat: true };
    });
    const next = firsts[index + 1]?.dueAt ?? Number.POSITIVE_INFINITY;
    // A change to a dose's rule silences its ring, and must not end the repeats that are to come.
    const sounds = (at: number) => !first.isSilent || (subject.isEssential && at > subject.setAt);
    return [first, ...repeats.filter(({ at }) => at < next && sounds(at))];
  });
  const lingers = (firsts.at(-1)?.at ?? 0) + LINGER_MS;
  const until = subject.isEssential ? subject.until : Math.max(subject.until, lingers);
  return { rings: rings.filter(({ at, dueAt }) => Math.min(at, dueAt) < until), until };
}
