import { anyOf, vocabulary } from "./line.ts";

const numbered = (lists: string[]) =>
  vocabulary(lists.map((words, index) => [index + 1, words] as const));

const SPELLED = vocabulary([
  [1, "one einn eina eitt einum einni eins"],
  [2, "two tvö tvo tvær tveir tveggja"],
  [3, "three þrjú þrjá þrjár þrír þriggja"],
  [4, "four fjögur fjóra fjórar fjórir fjögurra"],
  [5, "five fimm"],
  [6, "six sex"],
  [7, "seven sjö"],
  [8, "eight átta"],
  [9, "nine níu"],
  [10, "ten tíu"],
  [11, "eleven ellefu"],
  [12, "twelve tólf"],
  [15, "fifteen fimmtán"],
  [20, "twenty tuttugu"],
  [30, "thirty þrjátíu"],
  [40, "forty fjörutíu"],
  [45, "forty-five"],
]);

export const COUNT = `(?:\\d{1,4}|${SPELLED.pattern})`;

/** One, where the number is left out or is "a". */
export function countOf(word: string | undefined): number {
  return /^\d/.test(word ?? "") ? Number(word?.replace(",", ".")) : (SPELLED.meaningOf(word) ?? 1);
}

export const MONTHS = numbered([
  "january janúar jan",
  "february febrúar feb",
  "march mars mar",
  "april apr",
  "may maí",
  "june júní jun",
  "july júlí jul",
  "august ágúst aug ágú ág",
  "september sept sep",
  "october október oct okt",
  "november nov",
  "december desember dec des",
]);

export const ENGLISH_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
/** The stem, to which a case's ending is added. */
export const ICELANDIC_WEEKDAY = anyOf("mánu þriðju miðviku fimmtu föstu laugar sunnu");
export const SHORT_WEEKDAY = anyOf("mon tues? weds thu thurs? fri þri fim fös lau");
/** These are also other words, at least without their accents. */
export const DOUBTFUL_WEEKDAY = anyOf("wed sat sun mán mið");

const WEEKDAYS = numbered([
  "mon.* mán.*",
  "tue.* þri.*",
  "wed.* mið.*",
  "thu.* fim.*",
  "fri.* fös.*",
  "sat.* lau.*",
  "sun.*",
]);

/** 1 is Monday. */
export const weekdaysIn = (words = "") =>
  words.split(/[ /]/).flatMap((word) => WEEKDAYS.meaningOf(word) ?? []);

export const UNITS = vocabulary([
  ["day", "days? dag daga dags"],
  ["week", "weeks? viku vikur vikna"],
  ["month", "months? mánuð mánuði mánaða mánaðar"],
  ["year", "years? ár ára árs ári"],
] as const);

export type Half = "am" | "pm";
