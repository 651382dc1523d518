import { MINUTES_IN_DAY } from "#core/time/now.ts";
import { anyOf, type Groups, type Line, type Rule } from "./line.ts";
import { COUNT, countOf } from "./words.ts";

const MINUTES = anyOf("mins? minutes? mínút(?:a|u|ur|na)");
const HOURS = anyOf("hrs? hours? klst (?:klukku)?tím(?:a|i|ar) klukkustund(?:ir|ar|a)?");

const lengthOf = ({ hours, minutes }: Groups) =>
  (hours ? countOf(hours) * 60 : 0) + (minutes ? countOf(minutes) : 0);

const LENGTHS: Rule<number>[] = [
  [anyOf("(?:an|one)_hour_and_a_half einn_og_hálfan_(?:klukku)?tíma"), () => 90],
  [anyOf("half_an_hour hálftím[ai]"), () => 30],
  [anyOf("a_quarter_of_an_hour korter(?!_(?:í|yfir)_)"), () => 15],
  [
    `(?<hours>${COUNT})(?: ?${HOURS}|h)(?: and| og)? ?(?<minutes>\\d{1,2})(?: ?${MINUTES}|m)`,
    lengthOf,
  ],
  ["(?<hours>\\d)h(?<minutes>\\d\\d)?", lengthOf],
  [`(?<hours>\\d[.,]\\d{1,2}|${COUNT})[ -]?${HOURS}`, lengthOf],
  [`(?<minutes>${COUNT})[ -]?${MINUTES}`, lengthOf],
  [anyOf("an_hour klukkutím[ai] klukkustund"), () => 60],
];

function takeAfter(words: string, line: Line): number | undefined {
  return line.take(
    LENGTHS.map(
      ([pattern, read]): Rule<number> => [
        `${words}(?:${pattern})(?! (?:ago|síðan|fresti))`,
        (found) => {
          const minutes = Math.round(read(found) ?? 0);
          return minutes >= 1 && minutes <= MINUTES_IN_DAY ? minutes : undefined;
        },
      ],
    ),
  );
}

/** "in 20 minutes", as minutes from now. */
export const takeDelay = (line: Line) => takeAfter("(?:in|eftir) ", line);

/** "every 8 hours" is no length, and no repeat that a task can have. */
export const takeLength = (line: Line) => takeAfter("(?<!every )(?:for |í )?(?:about |um )?", line);
