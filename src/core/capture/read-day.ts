import { addMonths, startOfWeek, weekdayOf } from "#core/time/calendar.ts";
import { addDays, type Day, daySchema } from "#core/time/day.ts";
import { addPeriods } from "#core/todos/repeat.ts";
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
import {
  COUNT,
  countOf,
  DOUBTFUL_WEEKDAY,
  ENGLISH_WEEKDAY,
  type Half,
  ICELANDIC_WEEKDAY,
  MONTHS,
  SHORT_WEEKDAY,
  UNITS,
  weekdaysIn,
} from "./words.ts";

export interface NamedDay {
  day: Day;
  lastDay?: Day | undefined;
  half?: Half | undefined;
  /** A bare weekday, which means next week's if today's is too late. */
  mayMove?: boolean;
}

export interface Viewpoint {
  today: Day;
  /** For what has been done, where "monday" is the last one. */
  looksBack: boolean;
}

const NEAR = vocabulary<[days: number, half?: Half]>([
  [[2], "(?:the_)?day_after_tomorrow ekki_á_morgun_heldur_hinn"],
  [[1, "am"], "í_fyrramálið"],
  [[1, "pm"], "annað_kvöld"],
  [[1], "tomorrow tommorr?ow tmrw? á_morgun"],
  [[0, "am"], "this_morning í_morgun"],
  [[0, "pm"], "tonight this_(?:afternoon|evening) í_kvöld"],
  [[0], "today í_dag"],
  [[-1, "pm"], "last_night í_gærkvöldi?"],
  [[-1], "yesterday í_gær"],
  [[-2], "í_fyrradag"],
]);

const HOLIDAYS = vocabulary([
  [{ month: "dec", date: "23" }, "þorláksmessu"],
  [{ month: "dec", date: "24" }, "christmas_eve aðfangadag"],
  [{ month: "dec", date: "25" }, "christmas_day jóladag"],
  [{ month: "dec", date: "31" }, "new_year'?s_eve gamlársdag gamlárskvöld"],
  [{ month: "jan", date: "1" }, "new_year'?s_day nýársdag"],
]);

const NEXT_WEEK = "next week|í næstu viku";
const WEEKDAY = `${ENGLISH_WEEKDAY}|${ICELANDIC_WEEKDAY}(?:dag(?:inn|ur|urinn|s)?|degi|dags(?:kvöld(?:ið)?|morgun(?:inn)?))`;
const ANY_WEEKDAY = `${WEEKDAY}|${SHORT_WEEKDAY}|${DOUBTFUL_WEEKDAY}`;
const ORDINAL = "(?:st|nd|rd|th|\\.)";
const [DATE, MONTH, YEAR] = [
  "(?<date>\\d{1,2})",
  `(?<month>${MONTHS.pattern})`,
  "(?: (?<year>20\\d\\d)\\.?)?",
];
/** A weekday before a date only repeats it. */
const BEFORE_DATE = `(?:(?:on|á|þann) )?(?:(?:${ANY_WEEKDAY}) )?(?:the |þann )?`;
export const UNTIL = anyOf("to until till through til -");

/** "Black Friday", "the sun" and "notes from monday" name no day to plan for. */
const NOT_AFTER = `(?<!(?:^| )${anyOf("the a an my our your his her their black good cyber easter palm ash about from since of to until till um frá síðan til svartur svarta svörtum")} )`;
const NOT_BEFORE = `(?! ${anyOf("langa langi roast school times paper")}(?: |$))`;
const BEFORE_TIME = `(?= (?:${TAKEN}|\\d{1,2}[:.]\\d\\d|\\d{1,2}$|at |(?:morning|afternoon|evening|night)(?:$| ${TAKEN}| at )))`;
const AT_EDGE = (phrase: string) => [
  `${phrase}(?:${AT_END}|${BEFORE_TIME}|(?= ${UNTIL} ))`,
  `${AT_START}${phrase}`,
];

function dayFrom(year: number, month: number, date: number): Day | undefined {
  const [mm, dd] = [month, date].map((part) => String(part).padStart(2, "0"));
  return daySchema.safeParse(`${year}-${mm}-${dd}`).data;
}

/** Without a year, the nearest such day in the direction that the line looks. */
function dateOf(
  { date, month = "", year }: Groups,
  { today, looksBack }: Viewpoint,
): Day | undefined {
  const number = MONTHS.meaningOf(month) ?? Number(month);
  if (year) return dayFrom(Number(year.padStart(4, "20")), number, Number(date));
  return [0, 1, 2, 3, 4]
    .map((years) =>
      dayFrom(Number(today.slice(0, 4)) + (looksBack ? -years : years), number, Number(date)),
    )
    .find((day) => day && (looksBack ? day <= today : day >= today));
}

export function nextDateInMonth(date: number, today: Day): Day | undefined {
  return [0, 1, 2]
    .map((months) => addMonths(today, months))
    .map((day) => dayFrom(Number(day.slice(0, 4)), Number(day.slice(5, 7)), date))
    .find((day) => day && day >= today);
}

/** A pattern that begins with `?` is doubtful, and counts only at an edge of the title. */
function rulesFor(viewpoint: Viewpoint): Rule<NamedDay>[] {
  const { today, looksBack } = viewpoint;
  const on = (day: Day | undefined) => day && { day };
  const dated = (found: Groups) => on(dateOf(found, viewpoint));
  const nextMonday = addDays(startOfWeek(today, "monday"), 7);
  const coming = (weekday: number) => addDays(today, (weekday - weekdayOf(today) + 7) % 7);
  const nextFirst = nextDateInMonth(1, addDays(today, 1));

  function weekday({ name = "", which = "", week }: Groups): NamedDay {
    const [number = 1] = weekdaysIn(name);
    const half = name.includes("kvold") ? "pm" : name.includes("morgun") ? "am" : undefined;
    if (week || which === "next") return { day: addDays(nextMonday, number - 1), half };
    const day = coming(number);
    if (/last|sidast/.test(which) || (looksBack && day !== today))
      return { day: addDays(day, -7), half };
    if (which === "naesta" && day === today) return { day: addDays(day, 7), half };
    return { day, half, mayMove: !looksBack && !/this|thennan|nuna/.test(which) };
  }

  /** 5/3 is March to some and May to others, so it is read only if it can be but one of them. */
  function slashed({ first, second, year }: Groups) {
    const days = [
      dateOf({ date: first, month: second, year }, viewpoint),
      dateOf({ date: second, month: first, year }, viewpoint),
    ];
    const [only, other] = new Set(days.filter((day) => day !== undefined));
    return other ? undefined : on(only);
  }

  function span(found: Groups) {
    const lastDay = dateOf(found, viewpoint);
    const length = Number(found.date) - Number(found.first);
    return lastDay && length > 0 ? { day: addDays(lastDay, -length), lastDay } : undefined;
  }

  const IN_WEEK = `(?: (?<week>${NEXT_WEEK})| næstkomandi| nk)?`;
  return [
    [
      `(?:from )?(?<first>\\d{1,2})${ORDINAL}?(?:-| ${UNTIL} )${DATE}${ORDINAL}? ${MONTH}${YEAR}`,
      span,
    ],
    [`${BEFORE_DATE}(?<year>20\\d\\d)-(?<month>\\d\\d)-(?<date>\\d\\d)\\.?`, dated],
    [`${BEFORE_DATE}${DATE}\\.(?<month>\\d{1,2})\\.(?<year>20\\d\\d)\\.?`, dated],
    [`(?:on|þann|${WEEKDAY}) ${DATE}\\.(?<month>\\d{1,2})\\.(?<year>\\d\\d)?`, dated],
    [`${BEFORE_DATE}(?<first>\\d{1,2})/(?<second>\\d{1,2})/(?<year>(?:20)?\\d\\d)`, slashed],
    ["on (?<first>\\d{1,2})/(?<second>\\d{1,2})", slashed],
    [`þann ${DATE}/(?<month>\\d{1,2})`, dated],
    [`${BEFORE_DATE}${DATE}${ORDINAL} ?(?:of )?${MONTH}${YEAR}`, dated],
    [`${BEFORE_DATE}${MONTH} (?:the )?${DATE}(?:st|nd|rd|th)${YEAR}`, dated],
    [`on ${DATE} ${MONTH}${YEAR}`, dated],
    [`on ${MONTH} ${DATE}\\.?${YEAR}`, dated],
    [`?${BEFORE_DATE}${DATE} ${MONTH}${YEAR}`, dated],
    [`?${BEFORE_DATE}${MONTH} ${DATE}\\.?${YEAR}`, dated],
    [
      `(?:(?:on )?(?:${ENGLISH_WEEKDAY} )?the|þann) ${DATE}${ORDINAL}(?:${AT_END}|${BEFORE_TIME})`,
      ({ date }) => on(nextDateInMonth(Number(date), today)),
    ],
    [`(?:on|á) (?<name>${HOLIDAYS.pattern})`, ({ name }) => dated(HOLIDAYS.meaningOf(name) ?? {})],
    [
      `${NOT_AFTER}(?<name>${NEAR.pattern})`,
      ({ name }) => {
        const [days = 0, half] = NEAR.meaningOf(name) ?? [];
        return { day: addDays(today, days), half };
      },
    ],
    [`(?<week>${NEXT_WEEK}) (?:on |á )?(?<name>${WEEKDAY})`, weekday],
    [
      `(?:on |á )?(?<which>next|this|this coming|last|næsta|þennan|núna á|síðasta|síðastliðinn) (?<name>${WEEKDAY}|${SHORT_WEEKDAY}|sat|wed)${IN_WEEK}`,
      weekday,
    ],
    [`on (?<name>${ENGLISH_WEEKDAY}|${SHORT_WEEKDAY}|sat|wed)${IN_WEEK}`, weekday],
    [
      `á (?!${ENGLISH_WEEKDAY})(?<name>${WEEKDAY}|${SHORT_WEEKDAY})${NOT_BEFORE}${IN_WEEK}`,
      weekday,
    ],
    [`?${NOT_AFTER}(?<name>${WEEKDAY}|${SHORT_WEEKDAY})${NOT_BEFORE}${IN_WEEK}`, weekday],
    [`${NOT_AFTER}(?:on )?(?<name>${DOUBTFUL_WEEKDAY})${BEFORE_TIME}`, weekday],
    [`${NOT_AFTER}(?:${NEXT_WEEK})`, () => on(nextMonday)],
    ["next weekend", () => on(addDays(nextMonday, 5))],
    [
      "(?:this|at the|on the|over the) weekend|um helgina|(?:um )?næstu helgi",
      () => on(weekdayOf(today) === 7 ? today : coming(6)),
    ],
    [`${NOT_AFTER}(?:next month|í næsta mánuði)|um mánaðamótin`, () => on(nextFirst)],
    [
      "(?:at )?(?:the )?end of (?:the )?month|í lok mánaðar(?:ins)?",
      () => on(nextFirst && addDays(nextFirst, -1)),
    ],
    ["(?:at )?(?:the )?end of (?:the )?week|í lok vikunnar|(?<=fyrir )helgi", () => on(coming(5))],
    ["in a fortnight|eftir hálfan mánuð", () => on(addDays(today, 14))],
    [
      `(?:in|eftir) (?:(?<count>an?|${COUNT}) )?(?<unit>${UNITS.pattern})`,
      ({ count, unit }) =>
        on(
          addPeriods(today, {
            unit: UNITS.meaningOf(unit) ?? "day",
            every: countOf(count),
            start: today,
          }),
        ),
    ],
  ];
}

export function takeDay(line: Line, viewpoint: Viewpoint): NamedDay | undefined {
  return line.take(
    rulesFor(viewpoint).flatMap(([pattern, read]) =>
      (pattern.startsWith("?") ? AT_EDGE(pattern.slice(1)) : [pattern]).map(
        (each): Rule<NamedDay> => [each, read],
      ),
    ),
  );
}

/** A day after a word such as "by", which leaves no doubt that it is one. */
export function takeDayAfter(word: string, line: Line, viewpoint: Viewpoint): NamedDay | undefined {
  if (!line.has(word)) return undefined;
  return line.take(
    rulesFor(viewpoint).map(
      ([pattern, read]): Rule<NamedDay> => [
        `${word} (?:${pattern.replace(/^\?/, "").replace(NOT_AFTER, "")})`,
        read,
      ],
    ),
  );
}
