import { fold } from "#core/text/fold.ts";

export type Groups = Partial<Record<string, string>>;

/** A pattern of whole words, and what they mean. Undefined leaves them in the title. */
export type Rule<Meaning> = [pattern: string, read: (found: Groups) => Meaning | undefined];

/** In a pattern, a word that an earlier rule has taken. */
export const TAKEN = "§";
/** In the middle of a title, many phrases are something else: "look at 5 flats". */
export const AT_END = `(?= ${TAKEN}|$)`;
export const AT_START = `(?<=^|${TAKEN} )`;

const QUOTED = /"[^"]*"|[“„][^“”]*[“”]/g;
const compiled = new Map<string, RegExp>();

/** Patterns are folded like the words, so that "fostudag" is read as "föstudag" is. */
function compile(pattern: string): RegExp {
  const known = compiled.get(pattern) ?? new RegExp(`(?<=^| )(?:${fold(pattern)})(?= |$)`, "g");
  compiled.set(pattern, known);
  return known;
}

/** The full stop of "5." stays, since it makes an Icelandic ordinal. */
function keyOf(word: string): string {
  // Without their accents these would be Friday and Thursday.
  if (/^(frí|þú)\P{Letter}*$/iu.test(word.normalize())) return "_";
  const key = fold(word).replace(/[–—]/g, "-").replaceAll("’", "'").replaceAll(TAKEN, "_");
  return key.replace(/^\(|[,;:!?)]+$/g, "").replace(/(?<!\d)\.+$/, "") || "_";
}

/** A typed line, from which rules take the words that they understand. The rest is the title. */
export class Line {
  readonly #words: { typed: string; key: string }[];

  constructor(text: string) {
    const masked = text.replace(QUOTED, (quoted) => quoted.replace(/\S/g, "_"));
    this.#words = [...text.matchAll(/\S+/g)].map(({ 0: typed, index }) => ({
      typed,
      key: keyOf(masked.slice(index, index + typed.length)),
    }));
  }

  #keys(): string {
    return this.#words.map(({ key }) => key).join(" ");
  }

  has(pattern: string): boolean {
    return this.#keys().search(compile(pattern)) !== -1;
  }

  /** By the first rule that finds a meaning. */
  take<Meaning>(rules: readonly Rule<Meaning>[]): Meaning | undefined {
    const keys = this.#keys();
    for (const [pattern, read] of rules) {
      for (const { 0: phrase, index, groups = {} } of keys.matchAll(compile(pattern))) {
        const meaning = read(groups);
        if (meaning === undefined) continue;
        const first = keys.slice(0, index).split(" ").length - 1;
        for (const word of this.#words.slice(first, first + phrase.split(" ").length))
          word.key = TAKEN;
        return meaning;
      }
    }
    return undefined;
  }

  drop(pattern: string): boolean {
    return this.take([[pattern, () => true]]) ?? false;
  }

  /** What no rule has taken, as it was typed. */
  get rest(): string {
    const left = this.#words.filter(({ key }) => key !== TAKEN).map(({ typed }) => typed);
    return left.join(" ").replace(/^[-–—:,\s]+|[-–—:,;\s]+$/g, "");
  }
}

/** A pattern for any of these. An underscore stands for a space. */
export const anyOf = (words: string) =>
  `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** Words and what each means. A meaning's words are patterns, as for `anyOf`. */
export function vocabulary<Meaning>(entries: readonly (readonly [Meaning, string])[]) {
  const tests = entries.map(
    ([meaning, words]) => [meaning, new RegExp(`^${fold(anyOf(words))}$`)] as const,
  );
  return {
    pattern: anyOf(entries.map(([, words]) => words).join(" ")),
    meaningOf: (word = "") => tests.find(([, test]) => test.test(word))?.[0],
  };
}
