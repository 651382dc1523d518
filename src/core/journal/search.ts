import MiniSearch from "minisearch";
import type { Entry } from "./entry.ts";
import { searchTerms } from "./search-terms.ts";

/** Finds the entries that hold every word of a query, each by its beginning. */
export class EntrySearch {
  readonly #indexed = new Map<string, string>();
  readonly #index = new MiniSearch<{ id: string; text: string }>({
    fields: ["text"],
    tokenize: searchTerms,
    processTerm: (term) => term,
    searchOptions: { prefix: true, combineWith: "AND" },
  });

  /** Indexes only what is new or changed. */
  update(entries: readonly Entry[]): void {
    for (const { id, title, content, tags, fileNames } of entries) {
      const text = [title, content, ...(tags ?? []), ...(fileNames ?? [])].join("\n");
      const old = this.#indexed.get(id);
      if (old === text) continue;
      if (old !== undefined) this.#index.remove({ id, text: old });
      this.#index.add({ id, text });
      this.#indexed.set(id, text);
    }
  }

  /** Keeps the order of `entries`. */
  find(entries: readonly Entry[], query: string): Entry[] {
    this.update(entries);
    const ids = new Set(this.#index.search(query).map(({ id }) => id));
    return entries.filter(({ id }) => ids.has(id));
  }
}
