import type { Entry } from "./entry.ts";
import { searchTerms } from "./search-terms.ts";

const foldedWords = new WeakMap<Entry, string>();

/** Folded, with a space before each. Asking ahead of time makes the first search quick. */
export function wordsOf(entry: Entry): string {
  const known = foldedWords.get(entry);
  if (known !== undefined) return known;
  const { title, content, tags = [], fileNames = [] } = entry;
  const words = ["", ...searchTerms([title, content, ...tags, ...fileNames].join("\n"))].join(" ");
  foldedWords.set(entry, words);
  return words;
}

/** The entries that hold every word of a query, each by its beginning, in the order given. */
export function findEntries(entries: readonly Entry[], query: string): Entry[] {
  const starts = searchTerms(query).map((term) => ` ${term}`);
  if (starts.length === 0) return [];
  return entries.filter((entry) => starts.every((start) => wordsOf(entry).includes(start)));
}
