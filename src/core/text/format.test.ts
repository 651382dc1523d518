import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, daySchema } from "#core/time/day.ts";
import { createFormat } from "./format.ts";

const SEEDED = { seed: 20260305, numRuns: 500 };
const DAYS = Array.from({ length: 366 }, (_, days) => addDays(daySchema.parse("2024-01-01"), days));

// Node has the Icelandic data that Chromium lacks, so its Intl is the reference.
describe.each([
  ["is", "is"],
  ["en", "en-GB"],
] as const)("%s agrees with Intl", (language, locale) => {
  const format = createFormat(language);
  const intl = (day: string, options: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });

  test("on every date of a leap year", () => {
    for (const day of DAYS) {
      const date = intl(day, { day: "numeric", month: "long", year: "numeric" });
      const weekday = intl(day, { weekday: "long" });
      expect(format.date(day, { year: true, weekday: true })).toBe(`${weekday} ${date}`);
      expect(format.month(day)).toBe(intl(day, { month: "long", year: "numeric" }));

      const short = `${intl(day, { weekday: "short" })} ${intl(day, { day: "numeric", month: "short" })}`;
      expect(format.date(day, { weekday: true, width: "short" })).toBe(
        short.replace("Sept", "Sep"),
      );
    }
  });

  test("on every hour of a 12-hour clock", () => {
    for (let hour = 0; hour < 24; hour += 1) {
      const time = `${String(hour).padStart(2, "0")}:05`;
      const expected = new Date(`2026-01-01T${time}Z`).toLocaleTimeString(locale, {
        hour: "numeric",
        minute: "2-digit",
        hourCycle: "h12",
        timeZone: "UTC",
      });
      expect(format.time(time, "12")).toBe(expected.replace(/\s/, " "));
    }
  });

  test("on numbers", () => {
    const reference = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
    const agrees = (value: number) => {
      expect(format.number(value)).toBe(reference.format(value));
    };
    fc.assert(fc.property(fc.double({ min: -1e9, max: 1e9, noNaN: true }), agrees), SEEDED);
  });

  test("on relative phrases, whose singular in Icelandic returns at 21 but not at 111", () => {
    const reference = new Intl.RelativeTimeFormat(locale);
    for (const unit of ["day", "month", "year"] as const) {
      for (let count = -122; count <= 122; count += 1) {
        expect(format.relative(count, unit)).toBe(reference.format(count, unit));
      }
    }
  });

  test("on the order of words", () => {
    const reference = new Intl.Collator(locale);
    const word = fc.string({
      unit: fc.constantFrom(..."aáAÁdðeéiíoóÓuúyýzZþÞæöÖü 1-"),
      maxLength: 4,
    });
    const agrees = (first: string, second: string) => {
      expect(Math.sign(format.compare(first, second))).toBe(reference.compare(first, second));
    };
    fc.assert(fc.property(word, word, agrees), SEEDED);
  });
});

test("money is written from a currency's smallest unit", () => {
  const [english, icelandic] = [createFormat("en"), createFormat("is")];
  expect([english.money(600, "USD"), english.money(1200, "JPY")]).toEqual([
    "$6.00",
    "1,200\u00a0JPY",
  ]);
  expect(icelandic.money(150_050, "USD")).toBe("1.500,50\u00a0USD");
});
