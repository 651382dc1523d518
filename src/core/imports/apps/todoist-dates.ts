import { dayOf as dayOfWall, timeOf, wallOf } from "#core/calendar/wall.ts";
import { zoneNamed, zoneOf } from "#core/calendar/zone.ts";
import { clockOf } from "#core/imports/tables/clock-of.ts";
import { weekdayNamed } from "#core/imports/tables/month-names.ts";
import { type DateHints, readMoment, splitTime } from "#core/imports/tables/read-date.ts";
import { oneOf } from "#core/records/kind.ts";
import { weekdayOf } from "#core/time/calendar.ts";
import { addDays, type Day, daysBetween } from "#core/time/day.ts";
import { addPeriods, MAX_EVERY, REPEAT_UNITS, type Repeat } from "#core/todos/repeat.ts";
import type { TaskValues } from "#core/todos/task.ts";

const NEAR_DAYS = ["yesterday", "today", "tomorrow"];
const SHORT_FORMS: Record<string, string> = {
  daily: "every day",
  everyday: "every day",
  weekly: "every week",
  monthly: "every month",
  yearly: "every year",
};

export interface Reference extends DateHints {
  /** The day on which the file was saved, which its words such as "tomorrow" count from. */
  day: Day;
  zone: string;
}

export interface Schedule extends Pick<TaskValues, "when" | "repeat"> {
  /** The words said less than a date, and the rest was taken from the file's day. */
  isInferred: boolean;
  /** The zone of the written time, where that is not known to be the member's own clock. */
  otherZone?: string;
}

type Rule = Pick<Repeat, "unit" | "every" | "weekdays"> & { start?: Day };

function nextDayOfMonth(from: Day, dayOfMonth: number): Day | undefined {
  const days = Array.from({ length: 62 }, (_, index) => addDays(from, index));
  return days.find((day) => Number(day.slice(8)) === dayOfMonth);
}

function ruleOf(words: string, reference: Reference): Rule | undefined {
  const [, count = "1", name] = /^(?:(\d+|other) )?([a-z]+?)s?$/.exec(words) ?? [];
  const [unit, every] = [oneOf(REPEAT_UNITS, name), count === "other" ? 2 : Number(count)];
  if (unit) return every >= 1 && every <= MAX_EVERY ? { unit, every } : undefined;
  if (/^(week|work) ?days?$/.test(words))
    return { unit: "week", every: 1, weekdays: [1, 2, 3, 4, 5] };

  const names = words.replace(/^other /, "").split(/, ?| and /);
  const weekdays = names.flatMap((day) => (/^[a-z]+$/.test(day) && weekdayNamed(day)) || []);
  if (weekdays.length === names.length) {
    return { unit: "week", every: words.startsWith("other ") ? 2 : 1, weekdays };
  }

  const [, dayOfMonth] = /^(\d{1,2})(?:st|nd|rd|th)?$/.exec(words) ?? [];
  const start = dayOfMonth
    ? nextDayOfMonth(reference.day, Number(dayOfMonth))
    : readMoment(words, { ...reference, year: Number(reference.day.slice(0, 4)) })?.date;
  return start && { unit: dayOfMonth ? "month" : "year", every: 1, start };
}

function dayOf(words: string, { day }: Reference): Day | undefined {
  if (NEAR_DAYS.includes(words)) return addDays(day, NEAR_DAYS.indexOf(words) - 1);
  const weekday = /^[a-z]+$/.test(words) && weekdayNamed(words);
  return weekday ? addDays(day, (weekday - weekdayOf(day) + 7) % 7) : undefined;
}

/** Todoist exports a date as it was typed: "9 Apr", "10 Apr 17:15", "ev sun", "every! 3 days". */
function readWords(text: string, reference: Reference): Schedule | undefined {
  const exact = readMoment(text, { order: reference.order });
  const year = Number(reference.day.slice(0, 4));
  const moment = exact ?? readMoment(text, { ...reference, year });
  if (moment) return { when: clockOf(moment, reference.zone), isInferred: !exact };

  const { rest, time } = splitTime(text.toLowerCase().replace(/\s+/g, " "));
  const words = Object.hasOwn(SHORT_FORMS, rest) ? String(SHORT_FORMS[rest]) : rest;
  const [, isAfter, period] = /^ev(?:ery)?(!)? (.+)$/.exec(words) ?? [];
  const rule = period ? ruleOf(period, reference) : undefined;
  if (rule) {
    const more = { ...(time && { times: [time] }), ...(isAfter && { afterFinish: true }) };
    const isAnchored = rule.every === 1 && (rule.unit === "day" || rule.weekdays || rule.start);
    const repeat = { start: reference.day, ...rule, ...more };
    // The file does not say when "every 6 months" is next due, and today is the worst guess.
    const start = isAnchored || rule.weekdays ? repeat.start : addPeriods(reference.day, repeat);
    return { repeat: { ...repeat, start }, isInferred: !isAnchored };
  }
  const date = dayOf(words, reference);
  return date && { when: { date, ...(time && { time }) }, isInferred: true };
}

/** A time in the row's own zone is put on the member's clock, as it is on its first day. */
export function readSchedule(
  text: string,
  reference: Reference,
  rowZone = "",
): Schedule | undefined {
  const schedule = readWords(text, reference);
  const { when, repeat } = schedule ?? {};
  const [date, time] = [when?.date ?? repeat?.start, when?.time ?? repeat?.times?.[0]];
  const hasOwnOffset = splitTime(text).offset !== undefined;
  if (!schedule || !date || !time || !rowZone || hasOwnOffset) return schedule;

  const written = wallOf(date, time);
  const instant = zoneOf({ zone: rowZone })?.toInstant(written);
  if (instant === undefined) return { ...schedule, otherZone: rowZone };
  const wall = zoneNamed(reference.zone).toWall(instant);
  if (wall === written) return schedule;

  const here = { date: dayOfWall(wall), time: timeOf(wall).slice(0, 5) };
  if (!repeat) return { ...schedule, otherZone: rowZone, when: here };
  const days = daysBetween(date, here.date);
  const weekdays = repeat.weekdays?.map((weekday) => ((weekday + 6 + days) % 7) + 1);
  const moved = { ...repeat, start: here.date, times: [here.time], ...(weekdays && { weekdays }) };
  return { ...schedule, otherZone: rowZone, repeat: moved };
}
