import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import nspell from "nspell";
import { expect, test } from "vitest";
import { LAPSE_WORDS } from "#core/billing/words.ts";
import { REMINDER_WORDS } from "#core/reminders/words.ts";
import { ICELANDIC } from "#core/text/locales.ts";
import { CHANGE_TEXTS, MAIL_TEXTS } from "#server/accounts/mail-texts.ts";
import { messages as englishStart } from "./messages/en.ts";
import { messages as englishConsole } from "./messages/en-console.ts";
import { messages as englishScreens } from "./messages/en-screens.ts";
import { messages as icelandicStart } from "./messages/is.ts";
import { messages as icelandicConsole } from "./messages/is-console.ts";
import { messages as icelandicScreens } from "./messages/is-screens.ts";
import { OWN_WORDS } from "./own-words.ts";
import { loadTexts } from "./texts.ts";

function flatten(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

const icelandic = { ...icelandicStart, ...icelandicScreens, ...icelandicConsole };
const ENGLISH_TEXTS = new Map(flatten({ ...englishStart, ...englishScreens, ...englishConsole }));
const ICELANDIC_TEXTS = new Map(flatten(icelandic));
const PLACEHOLDER = /\{\{.*?\}\}/g;

test("every text is translated, with the same placeholders", () => {
  expect([...ICELANDIC_TEXTS.keys()].sort()).toEqual([...ENGLISH_TEXTS.keys()].sort());
  for (const [key, text] of ICELANDIC_TEXTS) {
    const source = ENGLISH_TEXTS.get(key) ?? "";
    expect(text.trim(), key).not.toBe("");
    expect(text, key).not.toBe(source);
    expect(text.match(PLACEHOLDER)?.sort(), key).toEqual(source.match(PLACEHOLDER)?.sort());
  }
});

test("a text with a count has both its forms", () => {
  const counted = [...ENGLISH_TEXTS]
    .filter(([, text]) => text.includes("{{count"))
    .map(([key]) => key);
  const stems = new Set(counted.map((key) => key.replace(/_(one|other)$/, "")));
  expect(counted).toEqual([...stems].flatMap((stem) => [`${stem}_one`, `${stem}_other`]));
});

test("every Icelandic word is in the dictionary or among our own", () => {
  const file = (name: string) =>
    readFileSync(createRequire(import.meta.url).resolve(`dictionary-is/${name}`), "utf8");
  // nspell would read the word class, which follows a tab, as part of the word.
  const speller = nspell(file("index.aff"), file("index.dic").replace(/\t.*/g, ""));
  expect(speller.correct("dagbok")).toBe(false);

  const mail = Object.values(MAIL_TEXTS.is).map((write) => write(""));
  const { months, weekdays, relative } = ICELANDIC;
  const texts = flatten([
    icelandic,
    mail,
    Object.values(LAPSE_WORDS.is).map((write) => write({ ends: "", essentials: "" })),
    CHANGE_TEXTS.is,
    REMINDER_WORDS.is,
    months.long,
    weekdays.long,
    relative,
  ]).map(([, text]) => text);
  const words = new Set(
    texts
      .join(" ")
      .replace(PLACEHOLDER, " ")
      .match(/\p{Letter}+/gu),
  );
  const unknown = [...words]
    .filter((word) => !speller.correct(word))
    .map((word) => word.toLowerCase());
  // Equal rather than contained, so the list holds nothing that is no longer used.
  expect([...new Set(unknown)].sort()).toEqual([...OWN_WORDS].sort());
});

test("Icelandic counts use the singular at 21 and a point between thousands", async () => {
  const { t } = await loadTexts("is");
  const counts = [1, 11, 21, 1200].map((count) => t("journal.count", { count }));
  expect(counts).toEqual(["1 færsla", "11 færslur", "21 færsla", "1.200 færslur"]);
});

test("a member's name is never read as a placeholder", async () => {
  const { t } = await loadTexts("en");
  const name = "$t(common.undo) {{name}} $& <b>";
  expect(t("home.greeting", { name })).toContain(`Hello, ${name}.`);
});
