import type { Language } from "#core/settings/language.ts";
import type { Clock } from "#core/settings/settings.ts";
import type { Day } from "#core/time/day.ts";
import { ENGLISH, ICELANDIC, type TimeUnit } from "./locales.ts";

type Width = "long" | "short";

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Kept, since making one takes far longer than using it. */
function numberFormat(minimumFractionDigits: number, maximumFractionDigits: number) {
  const key = `${minimumFractionDigits} ${maximumFractionDigits}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat("en", { minimumFractionDigits, maximumFractionDigits });
  numberFormats.set(key, format);
  return format;
}

const currencyDecimals = new Map<string, number>();

function decimalsOf(currency: string): number {
  const decimals =
    currencyDecimals.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions()
      .maximumFractionDigits ??
    2;
  currencyDecimals.set(currency, decimals);
  return decimals;
}

/** Dollars from cents. A yen has no smaller unit. */
export const toMajorUnits = (amount: number, currency: string) =>
  amount / 10 ** decimalsOf(currency);

/** Chromium has no Icelandic data and silently formats it as English, so Intl is not asked. */
export function createFormat(language: Language) {
  const locale = language === "is" ? ICELANDIC : ENGLISH;

  const monthName = (month: number, width: Width = "long") => locale.months[width][month - 1] ?? "";
  /** 1 is Monday. */
  const weekdayName = (weekday: number, width: Width = "long") =>
    locale.weekdays[width][weekday - 1] ?? "";

  function number(value: number, maxDecimals = 1, minDecimals = 0): string {
    return numberFormat(minDecimals, maxDecimals)
      .format(value)
      .replace(/[,.]/g, (mark) => (mark === "," ? locale.thousands : locale.decimal));
  }

  /** "5 March", with the year and the weekday if asked for. */
  function date(day: Day, parts: { year?: boolean; weekday?: boolean; width?: Width } = {}) {
    const plain = Temporal.PlainDate.from(day);
    return [
      parts.weekday && weekdayName(plain.dayOfWeek, parts.width),
      `${plain.day}${locale.ordinal}`,
      monthName(plain.month, parts.width),
      parts.year && plain.year,
    ]
      .filter(Boolean)
      .join(" ");
  }

  return {
    monthName,
    weekdayName,
    number,
    date,
    compare: locale.compare,
    percent: (share: number) => `${number(share * 100, 0)}%`,

    /** From the currency's smallest unit. */
    money(amount: number, currency: string): string {
      const decimals = decimalsOf(currency);
      const figure = number(toMajorUnits(amount, currency), decimals, decimals);
      return currency === "USD" ? locale.dollars(figure) : `${figure}\u00a0${currency}`;
    },

    /** For a heading. It names the year only when that is not this one. */
    dayHeading: (day: Day, today: Day) =>
      capitalise(date(day, { weekday: true, year: day.slice(0, 4) !== today.slice(0, 4) })),

    /** "March 2026", from a day or from YYYY-MM. */
    month: (month: string) => `${monthName(Number(month.slice(5, 7)))} ${month.slice(0, 4)}`,

    range(from: Day, to: Day, width: Width = "long"): string {
      const last = date(to, { year: true, width });
      if (from === to) return last;
      return `${date(from, { year: from.slice(0, 4) !== to.slice(0, 4), width })} – ${last}`;
    },

    hour: (hour: number, clock: Clock) =>
      clock === "24"
        ? String(hour).padStart(2, "0")
        : `${hour % 12 || 12} ${locale.dayPeriods[hour < 12 ? 0 : 1]}`,

    /** From HH:MM. */
    time(time: string, clock: Clock): string {
      const hour = Number(time.slice(0, 2));
      if (clock === "24") return time;
      return `${hour % 12 || 12}${time.slice(2)} ${locale.dayPeriods[hour < 12 ? 0 : 1]}`;
    },

    /** "21 days ago" for -21, and "in 21 days" for 21. */
    relative(count: number, unit: TimeUnit): string {
      const size = Math.abs(count);
      const phrases = locale.relative[unit][count < 0 ? "past" : "future"];
      return phrases[locale.isSingular(size) ? 0 : 1].replace("#", number(size));
    },
  };
}

export type Format = ReturnType<typeof createFormat>;

/** Icelandic writes days and months in lower case, except at the start of a line. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const zoneName = (zone: string) => zone.replaceAll("_", " ");
