import { MINUTES_IN_DAY } from "#core/time/now.ts";
import {
  AT_END,
  AT_START,
  anyOf,
  type Groups,
  type Line,
  type Rule,
  TAKEN,
  vocabulary,
} from "./line.ts";
import { COUNT, countOf, type Half } from "./words.ts";

/** As it was said. Which half of the day it is in may follow from other words. */
export interface Clock {
  hour: number;
  minute: number;
  half?: Half | undefined;
  /** "09:00" and "14" can be read only one way. */
  isExact: boolean;
}

export interface NamedTime {
  start: Clock;
  end?: Clock;
}

const HALVES = vocabulary<Half>([
  ["am", "am a\\.m f\\.h"],
  ["pm", "pm p\\.m e\\.h"],
]);

const PARTS_OF_DAY = vocabulary<Half>([
  ["am", "morning um_morguninn að_morgni fyrir_hádegi á_morgnana"],
  [
    "pm",
    "afternoon evening night um_kvöldið að_kvöldi eftir_hádegi seinnipartinn síðdegis á_kvöldin",
  ],
]);

const AT = "(?:at |@ ?|around |(?:um )?(?:kl[. ]?|klukkan ))";
const ICELANDIC_AT = "(?:(?:frá|um|milli|fyrir) )?(?:kl[. ]?|klukkan )";
const clock = (name = "") =>
  `(?<hour${name}>${COUNT})(?:[:.](?<minute${name}>\\d\\d))?\\.?(?: ?(?<half${name}>${HALVES.pattern}))?`;
const RANGE = `${clock()}(?:-| ${anyOf("- to until till til (?<=between_.+)and (?<=milli_.+)og")} (?:kl )?)${clock("2")}`;
const AFTER_DAY = `(?<=${TAKEN} )`;

function clockOf(found: Groups, name = ""): Clock | undefined {
  const typed = found[`hour${name}`] ?? "";
  const [hour, minute] = [countOf(typed), Number(found[`minute${name}`] ?? 0)];
  const half = HALVES.meaningOf(found[`half${name}`]);
  if (hour > 23 || minute > 59 || (half === "am" && hour > 12)) return undefined;
  return { hour, minute, half, isExact: hour > 12 || (typed.startsWith("0") && !half) };
}

function single(found: Groups): NamedTime | undefined {
  const start = clockOf(found);
  return start && { start };
}

function range(found: Groups): NamedTime | undefined {
  const [start, end] = [clockOf(found), clockOf(found, "2")];
  return start && end && { start, end };
}

/** "Half past two" is 2:30, and so is "hálf þrjú". */
function spoken(minutes: number) {
  return (found: Groups): NamedTime | undefined => {
    const said = clockOf(found);
    if (!said || minutes > 0) return said && { start: { ...said, minute: minutes } };
    return { start: { ...said, hour: said.hour - 1 || 12, minute: 60 + minutes } };
  };
}

const when = (isMet: (found: Groups) => unknown, read: typeof single) => (found: Groups) =>
  isMet(found) ? read(found) : undefined;

/** What can be nothing but a time. */
const CERTAIN: Rule<NamedTime>[] = [
  [`${ICELANDIC_AT}${RANGE}`, range],
  [
    `(?:${AT}|from |between |frá |milli )?${RANGE}`,
    when(({ half2, minute, minute2 }) => half2 || (minute && minute2), range),
  ],
  [`${AT}?half past ${clock()}`, spoken(30)],
  [`${AT}?(?:(?:a )?quarter past|korter yfir) ${clock()}`, spoken(15)],
  [`${AT}?(?:(?:a )?quarter to|korter í) ${clock()}`, spoken(-15)],
  [`${ICELANDIC_AT}hálf ?${clock()}`, spoken(-30)],
  [`${ICELANDIC_AT}${clock()}`, single],
  [`(?:${AT}|by |before )?${clock()}`, when(({ half }) => half, single)],
  [`${AT}?${clock()} o'?clock`, single],
  [`(?:${AT}|by |before )(?=\\d+:)${clock()}`, single],
  [
    `(?:at |by |before )?(?:noon|midday)|í hádeginu|á hádegi`,
    () => single({ hour: "12", half: "pm" }),
  ],
];

/** What is a time only beside a day, or at an edge of the title. "John 3:16" is none. */
const LIKELY: Rule<NamedTime>[] = [
  [
    `${AFTER_DAY}(?:from |between |frá |milli )?${RANGE}${AT_END}`,
    when(({ hour2 }) => /\d/.test(hour2 ?? ""), range),
  ],
  [`${AT}${clock()}(?:${AT_END}|(?= (?:with|in|at|for|to) ))`, single],
  [`${AFTER_DAY}${AT}${clock()}`, single],
  [`${AFTER_DAY}hálf ?${clock()}`, spoken(-30)],
  [`${AFTER_DAY}(?=\\d+[:.]\\d)${clock()}`, single],
  [`${AFTER_DAY}(?=\\d)${clock()}$`, single],
  [`(?=\\d+[:.](?:00|15|30|45)|\\d+:\\d)${clock()}(?= ${TAKEN})`, single],
  [`(?=\\d\\d:\\d)${clock()}${AT_END}`, single],
  [`${AT_START}(?=\\d+:\\d)${clock()}`, single],
];

export const takeCertainTime = (line: Line) => line.take(CERTAIN);
export const takeLikelyTime = (line: Line) => line.take(LIKELY);

/** "Morning" after a day or a time, and not in "morning pages". */
export function takePartOfDay(line: Line): Half | undefined {
  const read = ({ part }: Groups) => PARTS_OF_DAY.meaningOf(part);
  return line.take([[`${AFTER_DAY}(?:in the |at )?(?<part>${PARTS_OF_DAY.pattern})`, read]]);
}

/** With nothing to go by, 1 to 6 are in the afternoon, and 7 to 11 in the morning. */
function minuteOfDay({ hour, minute, half, isExact }: Clock, hint: Half | undefined): number {
  if (isExact) return hour * 60 + minute;
  const isLate = half ? half === "pm" : hour === 12 || (hint ? hint === "pm" : hour <= 6);
  return ((hour % 12) + (isLate ? 12 : 0)) * 60 + minute;
}

export const toTime = (minutes: number) =>
  [Math.floor(minutes / 60) % 24, minutes % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");

export function settleTime(
  { start, end }: NamedTime,
  hint: Half | undefined,
): { time: string; minutes?: number } {
  if (!end) return { time: toTime(minuteOfDay(start, hint)) };
  // Of the two readings of an end that names no half of the day, the nearer to the other end.
  const between = (from: number, to: number, isOpen: boolean) => {
    const turn = isOpen ? MINUTES_IN_DAY / 2 : MINUTES_IN_DAY;
    return (to - from + MINUTES_IN_DAY) % turn || turn;
  };
  const isOpen = ({ half, isExact }: Clock) => !half && !isExact;
  const [from, to] = [minuteOfDay(start, hint), minuteOfDay(end, hint)];
  const minutes = between(from, to, isOpen(start) || isOpen(end));
  return {
    time: toTime(isOpen(start) && !isOpen(end) ? to - minutes + MINUTES_IN_DAY : from),
    minutes,
  };
}
