import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nowAt } from "#core/time/now.ts";
import { ENGLISH_PHRASES, ICELANDIC_PHRASES } from "#tests/support/phrases.ts";
import { linesOf, readLine } from "./read-line.ts";
import { READING_KINDS, type Reading } from "./reading.ts";

const RULE = { zone: "Atlantic/Reykjavik", dayStartsAt: "00:00" };
/** A Wednesday. */
const NOW = nowAt(Date.parse("2026-03-04T10:00Z"), RULE);

/** In the notation of the table of phrases. */
function written(reading: Reading): string {
  if (reading.kind === "inbox") return "inbox";
  if (reading.kind === "entry") return `entry: ${reading.text}`;
  if (reading.kind === "shopping") {
    const items = reading.items.map(({ name, quantity }) =>
      [quantity?.amount, quantity?.unit, name].filter(Boolean).join(" "),
    );
    return `shopping: ${items.join(" + ")}`;
  }
  const all = {
    deadline: undefined,
    lastDay: undefined,
    repeat: undefined,
    time: undefined,
    minutes: undefined,
    text: undefined,
    ...reading,
  };
  const { repeat } = all;
  const parts = [
    reading.kind === "mood" ? reading.mood : reading.title,
    repeat
      ? `${repeat.every} ${repeat.unit}${repeat.weekdays?.join("") ?? ""} from ${repeat.start}`
      : all.day,
    all.lastDay && `to ${all.lastDay}`,
    all.time,
    all.minutes && `${all.minutes} min`,
    all.deadline && `by ${all.deadline}`,
    repeat?.essential && "essential",
    all.text && "with text",
  ];
  return `${reading.kind}: ${parts.filter(Boolean).join(", ").replaceAll("2026-", "")}`;
}

const rowsOf = (table: string) =>
  table
    .trim()
    .split("\n")
    .filter(Boolean)
    .map((row) => row.split(" => "));

describe.each([
  ["English", ENGLISH_PHRASES],
  ["Icelandic", ICELANDIC_PHRASES],
])("%s", (_, table) => {
  test.each(rowsOf(table))("%s", (phrase = "", expected) => {
    const reading = readLine(phrase, NOW);
    expect(written(reading)).toBe(expected);
    if (reading.kind === "inbox") expect(reading.title).toBe(phrase);
  });
});

test("the day that a time belongs to follows the clock and the start of the member's day", () => {
  const at = (instant: string, phrase: string, dayStartsAt = "00:00") =>
    written(readLine(phrase, nowAt(Date.parse(instant), { ...RULE, dayStartsAt })));
  expect(at("2026-03-04T23:50Z", "check the oven in 20 min")).toBe(
    "task: check the oven, 03-05, 00:10",
  );
  expect(at("2026-03-04T23:50Z", "check the oven in 20 min", "04:00")).toBe(
    "task: check the oven, 03-04, 00:10",
  );
  expect(at("2026-03-05T01:00Z", "dentist tomorrow 9am", "04:00")).toBe(
    "event: dentist, 03-05, 09:00",
  );
  expect(at("2026-12-30T10:00Z", "party 2 jan")).toBe("event: party, 2027-01-02");
  expect(at("2026-03-08T10:00Z", "call Anna next monday")).toBe("task: call Anna, 03-09");
});

test.each([
  ["dentist friday 14:30", "task", "task: dentist, 03-06, 14:30"],
  ["call mum", "event", "event: call mum, 03-04"],
  ["milk, eggs and 2 kg flour", "shopping", "shopping: milk + eggs + 2 kg flour"],
  ["gardening 40 min yesterday", "workout", "workout: gardening, 03-03, 40 min"],
  ["holiday 5-9 may", "task", "task: holiday 5-9 may, 05-05"],
  ["a good day", "mood", "entry: a good day"],
] as const)("%s can be read as a %s instead", (phrase, kind, expected) => {
  expect(written(readLine(phrase, NOW, kind))).toBe(expected);
});

test("a pasted list loses its bullets and blank lines, and a date keeps its number", () => {
  expect(linesOf("- [ ] one\r\n\n • two \n-5 degrees")).toEqual(["one", "two", "-5 degrees"]);
  expect(linesOf("1. one\n2) two")).toEqual(["one", "two"]);
  expect(linesOf("1. maí frí\n17. júní frí")).toEqual(["1. maí frí", "17. júní frí"]);
});

test("whatever is typed around it, a word that no rule knows is never lost", () => {
  const known = rowsOf(ENGLISH_PHRASES + ICELANDIC_PHRASES).flatMap(([phrase = ""]) =>
    phrase.split(" "),
  );
  const words = fc.array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...known) },
      { weight: 1, arbitrary: fc.string({ unit: "grapheme" }) },
    ),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(
      words,
      words,
      fc.constantFrom(undefined, ...READING_KINDS),
      (before, after, kind) => {
        expect(
          JSON.stringify(readLine([...before, "Zyzzyva", ...after].join(" "), NOW, kind)),
        ).toContain("Zyzzyva");
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});
