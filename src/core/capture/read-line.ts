import { daysBetween } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { CHORE, DOSE, OCCASION, REMINDER } from "./doings.ts";
import { booksFor, isNoPlan, isQuestion, saysMoreOfTime } from "./doubts.ts";
import { Line, TAKEN } from "./line.ts";
import { readMood } from "./read-mood.ts";
import { readItems, readPurchase } from "./read-purchase.ts";
import { type Schedule, takeSchedule } from "./read-schedule.ts";
import { isPastExercise, takeActivity } from "./read-workout.ts";
import type { Reading, ReadingKind } from "./reading.ts";

/** A longer line is prose, in which a weekday is not a plan. */
const LONGEST_PLAN = 200;

function readPlan(text: string, now: Now) {
  const line = new Line(text);
  const isReminder = line.drop(`^${REMINDER}(?= )`);
  const isBooking = booksFor(line);
  const schedule: Schedule = text.length > LONGEST_PLAN ? {} : takeSchedule(line, now);
  const { day, deadline, repeat, isDayImplied } = schedule;
  const isChore = isReminder || line.has(`^(?:${TAKEN} )*${CHORE}`);
  const [title, isOccasion] = [line.rest, line.has(OCCASION)];
  const isDose = line.has(DOSE);
  const isDoubtful =
    (isBooking && deadline !== undefined) ||
    (!isChore && isNoPlan(line, !isDayImplied && day !== now.date)) ||
    saysMoreOfTime(line, schedule);
  return {
    ...schedule,
    repeat: repeat && isDose ? { ...repeat, essential: true } : repeat,
    title,
    isChore: isChore || isDose,
    isOccasion,
    isDoubtful,
  };
}
type Plan = ReturnType<typeof readPlan>;

/** A task has no last day, so it keeps the words that named one. */
function asTask(
  text: string,
  { title, day, time, minutes, deadline, repeat, lastDay }: Plan,
): Reading {
  return { kind: "task", title: (!lastDay && title) || text, day, time, minutes, deadline, repeat };
}

function asEvent(
  text: string,
  { title, day, time, minutes, deadline, repeat, lastDay }: Plan,
  now: Now,
): Reading {
  return {
    kind: "event",
    title: title || text,
    day: repeat?.start ?? day ?? deadline ?? now.date,
    time,
    minutes,
    repeat,
    lastDay,
  };
}

function asWorkout(text: string, now: Now) {
  const line = new Line(text);
  const isPast = isPastExercise(line);
  const { day = now.date, time, minutes, repeat } = takeSchedule(line, now, true);
  const activity = takeActivity(line, minutes !== undefined);
  const reading = {
    kind: "workout",
    title: activity ?? (line.rest || text),
    day,
    time,
    minutes,
    text: activity && line.rest ? text : undefined,
  } as const;
  return { reading, isPast, isExercise: activity !== undefined && !repeat && day <= now.date };
}

function asMood(text: string, now: Now): Reading | undefined {
  const felt = readMood(text);
  if (!felt) return undefined;
  // In "anxious about friday" the day is not the mood's, so only a past tense moves it.
  const line = new Line(text);
  const { day = now.date } = line.has("^(?:i |mér )?(?:felt|leið)")
    ? takeSchedule(line, now, true)
    : {};
  return {
    kind: "mood",
    mood: felt.mood,
    day: daysBetween(day, now.date) > 0 ? day : now.date,
    text: felt.saysMore ? text : undefined,
  };
}

function guess(text: string, now: Now): Reading | undefined {
  const mood = asMood(text, now);
  if (mood || text.length > LONGEST_PLAN) return mood;
  if (isQuestion(text)) return undefined;

  const plan = readPlan(text, now);
  const { title, day, time, minutes, deadline, repeat, lastDay, hasEnd, isChore, isOccasion } =
    plan;
  const workout = asWorkout(text, now);
  const isAhead = day !== undefined && (day > now.date || (day === now.date && time !== undefined));
  if (workout.isExercise && (workout.isPast || !(isAhead || deadline))) return workout.reading;

  // A shopping item has no date, so "buy milk tomorrow" is a task.
  const isDated = Boolean(day ?? deadline ?? repeat);
  const items = isDated ? undefined : readPurchase(text);
  if (items) return { kind: "shopping", items };
  if (!title || plan.isDoubtful || !(isDated || (minutes && isChore)) || workout.isPast)
    return undefined;

  const isEvent = repeat
    ? (time && (isOccasion || hasEnd)) || (repeat.unit === "year" && isOccasion)
    : time || lastDay || (day && isOccasion);
  if (isEvent && !deadline && !isChore) return asEvent(text, plan, now);
  return lastDay || (day && day < now.date) ? undefined : asTask(text, plan);
}

/** What is unclear goes to the inbox as it was typed. With `wanted`, the member has said what it is. */
export function readLine(text: string, now: Now, wanted?: ReadingKind): Reading {
  const inbox = { kind: "inbox", title: text } as const;
  switch (wanted) {
    case undefined:
      return guess(text, now) ?? inbox;
    case "task":
      return asTask(text, readPlan(text, now));
    case "event":
      return asEvent(text, readPlan(text, now), now);
    case "shopping": {
      const items = readPurchase(text) ?? readItems(text);
      return items.length > 0 ? { kind: "shopping", items } : inbox;
    }
    case "workout":
      return asWorkout(text, now).reading;
    case "mood":
      return asMood(text, now) ?? { kind: "entry", text };
    case "entry":
      return { kind: "entry", text };
    case "inbox":
      return inbox;
  }
}

const BULLET = /^(?:[-*•◦▪‣–]\s+)?(?:\[ ?\]\s+|☐\s*)?/;

/** Without a pasted list's bullets. Numbers count as bullets only in order, unlike "5. maí". */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line) => line.trim().replace(BULLET, "") || []);
  const isNumbered =
    lines.length > 1 &&
    lines.every((line, index) => new RegExp(`^${index + 1}[.)]\\s+\\S`).test(line));
  return isNumbered ? lines.map((line) => line.replace(/^\d+[.)]\s+/, "")) : lines;
}
