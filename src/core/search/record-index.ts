import { searchTerms } from "#core/journal/search-terms.ts";
import { groupBy } from "#core/records/group-by.ts";
import { placementOf } from "#core/records/placement.ts";
import { type RecordSummary, titleOf } from "#core/records/record.ts";
import { fold } from "#core/text/fold.ts";
import { DAY_MS } from "#core/time/durations.ts";

const MOST_RESULTS = 20;
/** Or a search for porridge would find nothing but breakfasts. */
const MOST_OF_ONE_NAME = 3;
const MOST_TERMS = 12;

const TEXT_FIELDS = /^(description|location|motivation|note|reward|storeName|food|tags\..*)$/;

interface Indexed {
  record: RecordSummary;
  /** Folded, with a space before each word. */
  title: string;
  text: string;
  /** Shared by records of one kind and title. */
  name: string;
  /** Epoch milliseconds, or NaN for what has no date. */
  dated: number;
}

function inner(record: RecordSummary, field: string, name: string): string | undefined {
  const value: unknown = Reflect.get(Object(record.fields[field]?.value), name);
  return typeof value === "string" ? value : undefined;
}

/** All that the member wrote in it besides its title. */
export function bodyOf(record: RecordSummary): string {
  const fields = Object.entries(record.fields).flatMap(([name, { value }]) =>
    TEXT_FIELDS.test(name) && typeof value === "string" ? value : [],
  );
  return [
    ...Object.values(record.texts).map(({ plain }) => plain),
    ...fields.filter((text) => text !== titleOf(record)),
  ].join("\n");
}

export const dateOf = (record: RecordSummary) => inner(record, "when", "date");

/** A plain loop, since this runs for every record on a keystroke. */
function holds(text: string, terms: string[]): boolean {
  for (const term of terms) if (!text.includes(term)) return false;
  return true;
}

function toIndexed(record: RecordSummary): Indexed {
  const name =
    titleOf(record) ??
    inner(record, "asPlanned", "activity") ??
    inner(record, "line", "text") ??
    "";
  const title = ["", ...searchTerms(name)].join(" ");
  // A series or a repeat is about today as much as about its first day.
  const date = record.fields.repeat?.value
    ? undefined
    : (inner(record, "done", "date") ?? dateOf(record));
  return {
    record,
    title,
    name: [record.kind, title].join(),
    text: `${title} ${fold(bodyOf(record))}`.trim(),
    dated: Date.parse(date ?? ""),
  };
}

/** Finds records of every kind by scanning, which also matches inside Icelandic compounds. */
export class RecordIndex {
  readonly #byId = new Map<string, Indexed>();
  #nearestFirst: Indexed[] = [];
  /** Each title once, since most repeat, with its records' places in `#nearestFirst`. */
  #titles: { title: string; places: number[] }[] = [];
  /** What the last few queries matched, shortest first. Typing on can only narrow that. */
  #matched: { words: string; records: Indexed[] }[] = [];

  put(record: RecordSummary): void {
    this.#byId.set(record.id, toIndexed(record));
  }

  remove(id: string): void {
    this.#byId.delete(id);
  }

  readonly get = (id: string): RecordSummary | undefined => this.#byId.get(id)?.record;

  /** Makes what was put or removed count. */
  settle(now: number): void {
    this.#matched = [];
    const distanceOf = ({ dated }: Indexed) => Math.abs(dated - now) || 7 * DAY_MS;
    this.#nearestFirst = [...this.#byId.values()]
      .filter(({ text }) => text !== "")
      .sort((one, other) => distanceOf(one) - distanceOf(other));

    const nearestFirst = this.#nearestFirst;
    const byTitle = groupBy([...nearestFirst.keys()], (place) => nearestFirst[place]?.title);
    this.#titles = [...byTitle].map(([title, places]) => ({ title, places }));
  }

  *#inTitle(terms: string[]): Generator<Indexed> {
    const places = this.#titles.flatMap(({ title, places }) => (holds(title, terms) ? places : []));
    for (const place of Uint32Array.from(places).sort()) {
      const indexed = this.#nearestFirst[place];
      if (indexed) yield indexed;
    }
  }

  /** Scans only as far as it is read. A scan that reaches the end is remembered. */
  *#inText(terms: string[]): Generator<Indexed> {
    const words = terms.join(" ");
    this.#matched = this.#matched.filter((earlier) => words.startsWith(earlier.words));
    const last = this.#matched.at(-1);
    if (last?.words === words) return yield* last.records;
    const records: Indexed[] = [];
    for (const indexed of last?.records ?? this.#nearestFirst) {
      if (!holds(indexed.text, terms)) continue;
      records.push(indexed);
      yield indexed;
    }
    this.#matched.push({ words, records });
  }

  /** Those that hold every word: first by the start of a title's word, then in the title, then anywhere. */
  find(query: string, isWanted: (record: RecordSummary) => boolean): RecordSummary[] {
    const terms = searchTerms(query);
    if (terms.length === 0 || terms.length > MOST_TERMS) return [];
    const starts = terms.map((term) => ` ${term}`);
    const found = new Set<RecordSummary>();
    const counts = new Map<string, number>();

    // One letter is in nearly every text, so it finds only the titles with a word that it begins.
    const isLetter = terms.join().length === 1;
    const inText = this.#inText(terms);
    for (const tier of [
      this.#inTitle(starts),
      ...(isLetter ? [] : [this.#inTitle(terms), inText]),
    ]) {
      for (const { record, name } of tier) {
        const count = counts.get(name) ?? 0;
        if (count >= MOST_OF_ONE_NAME || found.has(record)) continue;
        if (placementOf(record, this.get) !== "live" || !isWanted(record)) continue;
        // Entries without a title, or with the same one, are told apart by the text that matched.
        if (tier !== inText) counts.set(name, count + 1);
        if (found.add(record).size === MOST_RESULTS) return [...found];
      }
    }
    return [...found];
  }
}
