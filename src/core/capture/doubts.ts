import { anyOf, type Line, TAKEN } from "./line.ts";
import { takeRepeat } from "./read-repeat.ts";
import type { Schedule } from "./read-schedule.ts";
import { takeCertainTime } from "./read-time.ts";
import { COUNT, ENGLISH_WEEKDAY, ICELANDIC_WEEKDAY, SHORT_WEEKDAY, UNITS } from "./words.ts";

const ASKS = anyOf("what when where who why how should hvað hvenær hvar hvernig");
const START = `^(?:${TAKEN} )*(?:(?:i|we|it|ég|við|það) )?(?:just )?`;
const TELLS = anyOf(`
  ate bought came did didn'?t drank felt feel forgot got had made met no paid saw sent slept spoke took was went woke
  át drakk ekki engin[n]? fékk fór gleymdi hitti hringdi keypti sendi sótti svaf tók var
  (?:good|bad|great|rough|hard|long)_day (?:góður|slæmur|frábær|erfiður|langur)_dagur`);
/** By its ending alone, which a name can have too. */
const SEEMS_PAST = "[a-z]{3,}(?:ed|aði)";

const WEEKDAY = `(?:${ENGLISH_WEEKDAY}s?|${ICELANDIC_WEEKDAY}d[aeö]g[a-z]*|${SHORT_WEEKDAY})`;
const ZONE = anyOf("utc gmt bst cest cet [ecmp][sd]t");
/** Each changes the meaning of the day or time beside it. */
const QUALIFIED = [
  `${anyOf("and or not except since after weeks? og eða ekki nema síðan eftir")} ${TAKEN}`,
  `${TAKEN} ${anyOf(`or except eða nema ${ZONE}`)}`,
  `${TAKEN} (?:and|og|&) (?:at |on |á )?(?:${WEEKDAY}|\\d+|morning|afternoon|evening|night|kvöld[a-z]*|morg[a-z]*)`,
].join("|");
/** No rule can hold these. */
const UNREAD = anyOf(`
  midnight miðnætti þarnæst[au] kvölds_og_morgna
  (?:twice|tvisvar|þrisvar|${COUNT}_(?:times|sinnum)|\\dx)_(?:a|per|í|daily|${TAKEN})`);
const UNREAD_IN_REPEAT = `${WEEKDAY}|(?:for|í) (?:a |${COUNT} )?${UNITS.pattern}|at \\d[\\d:.]*|except|nema`;
const UNREAD_DAY = `${WEEKDAY}|\\d{1,2}/\\d{1,2}(?:/\\d+)?|\\d{1,2}\\.\\d{1,2}\\.?(?= ${TAKEN})|week|viku|helgi`;

export const isQuestion = (text: string) => /\?\s*$/.test(text);

/** The day of "book a table for friday" is the table's, and no deadline. */
export const booksFor = (line: Line) => line.has("^(?:book|reserve|bóka|panta) .*(?:for|fyrir)");

/** Whether a line whose schedule has been taken asks or tells, as "took my pills at 8" does. */
export function isNoPlan(line: Line, namesLaterDay: boolean): boolean {
  return line.has(`^${ASKS}|${START}${TELLS}`) || (!namesLaterDay && line.has(START + SEEMS_PAST));
}

/** Half of "at 8am and 8pm", or of "the first monday of every month", would be a wrong plan. */
export function saysMoreOfTime(line: Line, { repeat, isDayImplied }: Schedule): boolean {
  return (
    line.has(`${QUALIFIED}|${UNREAD}`) ||
    line.has(repeat ? UNREAD_IN_REPEAT : "every|hvern|fresti") ||
    (isDayImplied === true && line.has(UNREAD_DAY)) ||
    takeCertainTime(line) !== undefined ||
    takeRepeat(line) !== undefined
  );
}
