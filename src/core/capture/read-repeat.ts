import { MAX_EVERY, type RepeatUnit } from "#core/todos/repeat.ts";
import { AT_END, type Groups, type Line, type Rule, vocabulary } from "./line.ts";
import {
  COUNT,
  countOf,
  DOUBTFUL_WEEKDAY,
  ENGLISH_WEEKDAY,
  type Half,
  ICELANDIC_WEEKDAY,
  SHORT_WEEKDAY,
  UNITS,
  weekdaysIn,
} from "./words.ts";

export interface NamedRepeat {
  unit: RepeatUnit;
  every: number;
  weekdays?: number[];
  /** In the month. */
  date?: number;
  half?: Half;
}

const NTH = vocabulary([
  [2, "other second 2nd annan aðra annað öðrum"],
  [3, "third 3rd þriðja þriðju"],
  [4, "fourth 4th fjórða fjórðu"],
]);
const EACH = "(?:every|each)";
const HVER = "hver(?:n|ja|t|jum)";

const FIXED = vocabulary<NamedRepeat>([
  [{ unit: "day", every: 1, half: "am" }, `${EACH}_morning á_hverjum_morgni alla_morgna`],
  [
    { unit: "day", every: 1, half: "pm" },
    `${EACH}_(?:afternoon|evening|night) á_hverju_kvöldi öll_kvöld`,
  ],
  [
    { unit: "week", every: 1, weekdays: [1, 2, 3, 4, 5] },
    `${EACH}_(?:week|work)day (?:on_)?weekdays (?:alla_)?virka_daga á_virkum_dögum`,
  ],
  [
    { unit: "week", every: 1, weekdays: [6, 7] },
    `${EACH}_weekend (?:on|at)_weekends um_helgar (?:um_)?hverja_helgi`,
  ],
  [{ unit: "day", every: 1 }, "daglega á_hverjum_degi alla_daga once_a_day einu_sinni_á_dag"],
  [{ unit: "week", every: 1 }, "vikulega í_hverri_viku once_a_week einu_sinni_í_viku"],
  [{ unit: "week", every: 2 }, "fortnightly every_fortnight hálfsmánaðarlega"],
  [{ unit: "month", every: 1 }, "mánaðarlega í_hverjum_mánuði once_a_month einu_sinni_í_mánuði"],
  [{ unit: "year", every: 1 }, "árlega á_hverju_ári once_a_year einu_sinni_á_ári"],
]);

/** Before a noun these describe it, as in "the daily report". */
const ADVERBS = vocabulary<RepeatUnit>([
  ["day", "daily everyday"],
  ["week", "weekly"],
  ["month", "monthly"],
  ["year", "yearly annually"],
]);

const listOf = (item: string) => `(?<days>${item}(?:(?: and | og | & | |/)${item})*)`;
const ENGLISH_DAYS = listOf(`(?:${ENGLISH_WEEKDAY}s?|${SHORT_WEEKDAY}|${DOUBTFUL_WEEKDAY})`);
const icelandicDays = (ending: string) => listOf(`${ICELANDIC_WEEKDAY}(?:${ending}|-)`);

function onWeekdays({ days, nth }: Groups): NamedRepeat {
  return {
    unit: "week",
    every: NTH.meaningOf(nth) ?? 1,
    weekdays: [...new Set(weekdaysIn(days))].sort(),
  };
}

function counted({ count, nth, unit }: Groups): NamedRepeat | undefined {
  const every = NTH.meaningOf(nth) ?? countOf(count);
  return every >= 1 && every <= MAX_EVERY
    ? { unit: UNITS.meaningOf(unit) ?? "day", every }
    : undefined;
}

const onDate = ({ date }: Groups): NamedRepeat | undefined =>
  Number(date) >= 1 && Number(date) <= 31
    ? { unit: "month", every: 1, date: Number(date) }
    : undefined;

const [UNIT, WHICH] = [`(?<unit>${UNITS.pattern})`, `(?<nth>${NTH.pattern})`];
const RULES: Rule<NamedRepeat>[] = [
  [`(?:on )?(?:the )?(?<date>\\d{1,2})(?:st|nd|rd|th) of ${EACH} month`, onDate],
  ["(?:þann )?(?<date>\\d{1,2})\\. hvers mánaðar", onDate],
  [`${EACH} (?:(?<nth>other|second) )?${ENGLISH_DAYS}`, onWeekdays],
  [`(?:on )?(?=${ENGLISH_WEEKDAY}s)${ENGLISH_DAYS}`, onWeekdays],
  [`á ${icelandicDays("dögum|dagskvöldum|dagsmorgnum")}`, onWeekdays],
  [`alla ${icelandicDays("daga")}`, onWeekdays],
  [`(?:á )?(?:${WHICH} )?${HVER} ${icelandicDays("dag|degi")}`, onWeekdays],
  [`(?<name>${FIXED.pattern})`, ({ name }) => FIXED.meaningOf(name)],
  [`${EACH} (?:${WHICH} |(?<count>${COUNT}) )?${UNIT}`, counted],
  [`(?:${WHICH} )?${HVER} ${UNIT}`, counted],
  [`á (?:(?<count>${COUNT}) )?${UNIT} fresti`, counted],
  [
    `(?<name>${ADVERBS.pattern})(?:${AT_END}|(?= (?:at|on|from|starting) | \\d))`,
    ({ name }) => ({ unit: ADVERBS.meaningOf(name) ?? "day", every: 1 }),
  ],
  // Last, since beside another repeat these only tell the half of the day.
  ["in the mornings|á morgnana", () => ({ unit: "day", every: 1, half: "am" })],
  ["in the evenings|á kvöldin", () => ({ unit: "day", every: 1, half: "pm" })],
];

export const takeRepeat = (line: Line) => line.take(RULES);
