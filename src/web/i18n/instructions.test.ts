import { describe, expect, test } from "vitest";
import { readLine } from "#core/capture/read-line.ts";
import { nowAt } from "#core/time/now.ts";
import { messages as english } from "./messages/en.ts";
import { messages as englishScreens } from "./messages/en-screens.ts";
import { messages as icelandic } from "./messages/is.ts";
import { messages as icelandicScreens } from "./messages/is-screens.ts";

const NOW = nowAt(Date.parse("2026-03-04T10:00Z"), { zone: "UTC", dayStartsAt: "00:00" });

const LANGUAGES = [
  ["English", { ...english, ...englishScreens }],
  ["Icelandic", { ...icelandic, ...icelandicScreens }],
] as const;

const quotedIn = (text: string) =>
  [...text.matchAll(/[“„]([^“”]+)[“”]/g)].map(([, line = ""]) => readLine(line, NOW));

describe.each(LANGUAGES)("the instructions in %s", (_, texts) => {
  const { common, next, lookingBack, pages, repeat } = texts;
  const { topics } = texts.instructions;

  test("call things what the screens call them", () => {
    for (const [{ text }, ...labels] of [
      [topics.add, common.add],
      [topics.next, next.title, next.notNow, next.start],
      [topics.lowEnergy, next.lowEnergyDay, repeat.essential.toLowerCase()],
      [topics.lookBack, lookingBack.day, lookingBack.week, lookingBack.summary, pages.entries],
      [topics.essential, repeat.makeEssential],
      [topics.safe, pages.data],
    ] as const) {
      for (const label of labels) expect(text).toContain(label);
    }
  });

  test("give examples that the box reads as promised", () => {
    const kinds = quotedIn(topics.add.text).map(({ kind }) => kind);
    expect(kinds).toEqual(["event", "shopping", "task", "workout"]);
    expect(quotedIn(topics.essential.text).at(-1)).toMatchObject({ repeat: { essential: true } });
  });
});
