import { DATE_ORDERS, type DateOrder } from "#core/imports/import-format.ts";
import { addDays, type Day, daySchema } from "#core/time/day.ts";
import { monthNamed, weekdayNamed } from "./month-names.ts";
import { readTime, timeOfFraction } from "./read-time.ts";

const MAX_LENGTH = 100;
const SPREADSHEET_EPOCH = daySchema.parse("1899-12-30");

const ENDING =
  /^(.*?)(?:(?<=\d)T|,?\s+(?:at\s+|kl\.?\s*|@\s*)?|^(?:at\s+)?)(\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)?(?:\s*[ap]\.?\s*m\.?|\s*[fe]\.?h\.?)?|\d{1,2}\s*[ap]m)\s*(Z|UTC|GMT|[+-]\d{2}(?::?\d{2})?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:\D{1,2}(\d{1,2})\D{1,2}(\d{1,2})\D?|(\d{2})(\d{2}))$/;
/** "25-03-04" could have its year at either end, and is left unread. */
const YEAR_LAST = /^(\d{1,2})([./-]) ?(\d{1,2})(?:\2 ?(\d{4}|(?<!-)\d{2})|\.)?$/;
const MONTH_AND_DAY = /^(\d{1,2})[月월] ?(\d{1,2})[日일]$/;
const FILLER = /^(st|nd|rd|th|de|of|r|г|den|the)$/i;

export interface Moment {
  date: Day;
  time?: string;
  /** Minutes east of UTC, if it says. */
  offset?: number;
}

export interface DateHints {
  order?: DateOrder | undefined;
  /** For a date that has none. */
  year?: number | undefined;
}

/** Parts a text from the time that it ends with. */
export function splitTime(text: string): { rest: string } & Omit<Moment, "date"> {
  const [, rest = text, clock, zone] = (text.length <= MAX_LENGTH && ENDING.exec(text)) || [];
  const time = clock && readTime(clock);
  if (!time) return { rest: text };
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d{2}):?(\d{2})?/.exec(zone ?? "") ?? [];
  const offset = (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1);
  return { rest: rest.trim(), time, ...(zone && { offset }) };
}

function toDate(...parts: (string | number | undefined)[]): Day | undefined {
  const [year = Number.NaN, month, day] = parts.map(Number);
  // These apps are younger than 1970, but a task may lie years ahead.
  const full = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const text = [full, month, day].map((part) => String(part).padStart(2, "0")).join("-");
  return daySchema.safeParse(text).data;
}

function fromWords(text: string, hints: DateHints): Day | undefined {
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const words = (text.match(/\p{Letter}+/gu) ?? []).filter((word) => !FILLER.test(word));
  // The month comes after a weekday, and "mar" can be either.
  const [weekday, name = ""] = words.length === 1 ? [undefined, ...words] : words;
  const isKnown = words.length <= 2 && (!weekday || weekdayNamed(weekday));
  const month = isKnown && numbers.length <= 2 ? monthNamed(name) : undefined;
  const [day, year] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers;
  return month ? toDate(year ?? hints.year, month, day) : undefined;
}

function fromNumbers(text: string, hints: DateHints): Day | undefined {
  const [, fullYear, ...rest] = YEAR_FIRST.exec(text) ?? [];
  if (fullYear) return toDate(fullYear, ...rest.filter(Boolean));

  const [, month, day] = MONTH_AND_DAY.exec(text) ?? [];
  if (month) return toDate(hints.year, month, day);

  const [, first, mark, second, year = hints.year] = YEAR_LAST.exec(text) ?? [];
  const [dayFirst, monthFirst] = [toDate(year, second, first), toDate(year, first, second)];
  if (hints.order === "month-first") return monthFirst;
  // Between points the day comes first, unless another date of the file says otherwise.
  if (mark === "." || hints.order === "day-first" || first === second) return dayFirst;
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

/** A date as an app or a spreadsheet spells it, with its time if it has one. */
export function readMoment(written: string, hints: DateHints = {}): Moment | undefined {
  const text = written.normalize("NFKC").replace(/\s+/g, " ").trim();
  const [, days, fraction] = /^([2-6]\d{4})(?:[.,](\d+))?$/.exec(text) ?? [];
  if (days) {
    const time = fraction && Number(fraction) > 0 && timeOfFraction(Number(`0.${fraction}`));
    return { date: addDays(SPREADSHEET_EPOCH, Number(days)), ...(time && { time }) };
  }

  const { rest, ...clock } = splitTime(text);
  const date = rest.length <= MAX_LENGTH && (fromNumbers(rest, hints) ?? fromWords(rest, hints));
  return date ? { date, ...clock } : undefined;
}

const LEAP_YEAR = 2024;

/**
 * The order of day and month in a file's dates. A date such as 25/03 settles it, and so can
 * `fits`, which knows more of a row. Otherwise one that reads both ways is given back to ask about.
 */
export async function settleOrder(
  dates: readonly { text: string; fits?: (date: Day) => boolean }[],
  answer: DateOrder | undefined,
  pause: () => unknown = () => undefined,
): Promise<{ order?: DateOrder } | { ambiguous: string }> {
  if (answer) return { order: answer };
  const possible = new Set<DateOrder>();
  let ambiguous: string | undefined;
  for (const { text, fits = () => true } of dates) {
    if (!/^\s*\d{1,2}[./-]/.test(text)) continue;
    await pause();
    const readings = DATE_ORDERS.map((order) => readMoment(text, { order, year: LEAP_YEAR })?.date);
    if (readings[0] === readings[1]) continue;
    const isDotted = /^\s*\d+\./.test(text);
    if (readings.every(Boolean) && !isDotted) ambiguous ??= text;
    const [only, other] = DATE_ORDERS.filter((_, at) => readings[at] && fits(readings[at]));
    if (only && !other) possible.add(only);
  }
  const [order, other] = possible;
  if (order && !other) return { order };
  return ambiguous ? { ambiguous } : {};
}
