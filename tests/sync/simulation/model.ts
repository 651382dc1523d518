// What members may expect, told only what each of them saw and did. It imports nothing,
// and knows nothing of stamps, Yjs, outboxes or cursors.

/** A record as a member sees it. Its words and #tags are unique in a run, but for imported ones. */
export interface View {
  words: string[];
  fields: Record<string, unknown>;
}

export interface Author {
  name: string;
  hasRightClock: boolean;
}

interface Write {
  value: unknown;
  /** Undefined for a value that every device had before any later write. */
  author?: Author;
  replaced?: unknown;
}

export const SERVER = "server";

/** Between devices that have not heard from each other, only right clocks say who was last. */
function beats(later: Write, earlier: Write): boolean {
  return (
    !earlier.author ||
    later.author?.name === earlier.author.name ||
    (earlier.value !== undefined && later.replaced === earlier.value) ||
    (later.author?.hasRightClock === true && earlier.author.hasRightClock)
  );
}

function possibleValues(writes: Write[]): unknown[] {
  return writes
    .filter((write, index) => !writes.slice(index + 1).some((later) => beats(later, write)))
    .map((write) => write.value);
}

/** A round ends when every device has synced. */
export class RecordModel {
  readonly #typed = new Set<string>();
  readonly #removed = new Set<string>();
  /** Two devices each added this tag, and removing it on one leaves the other's. */
  readonly #addedTwice = new Set<string>();
  readonly #writes = new Map<string, Write[]>();
  /** The words and values that someone had before them when they erased the record. */
  readonly #erased = new Set<unknown>();
  readonly #erasers = new Set<string>();
  readonly #editorsThisRound = new Set<string>();
  #serverErasedThisRound = false;
  #serverRestoredThisRound = false;
  /** An erasure met something that may undo it, so the record may or may not be there. */
  #contested = false;

  edit(author: Author, before: View, after: View): void {
    for (const word of after.words.filter((one) => !before.words.includes(one))) {
      if (word.startsWith("#") && this.#typed.has(word)) this.#addedTwice.add(word);
      this.#typed.add(word);
    }
    for (const word of before.words) if (!after.words.includes(word)) this.#removed.add(word);
    for (const name of Object.keys({ ...before.fields, ...after.fields })) {
      const [replaced, value] = [before.fields[name], after.fields[name]];
      if (value === replaced) continue;
      this.#writes.set(name, [...(this.#writes.get(name) ?? []), { value, author, replaced }]);
    }

    const isDeletion = after.fields.trashedAt && !before.fields.trashedAt;
    if (isDeletion) return;
    this.#editorsThisRound.add(author.name);
    this.#contested ||= this.#erasers.size > 0;
  }

  erase(eraser: string, seen: View): void {
    if (!this.#writes.has("trashedAt") && !seen.fields.parentId) {
      throw new Error(`${eraser} erased a record that nobody had deleted`);
    }
    for (const value of [...seen.words, ...Object.values(seen.fields)]) this.#erased.add(value);
    this.#erasers.add(eraser);
    this.#serverErasedThisRound ||= eraser === SERVER;
    // A child follows its parent, which may come back.
    this.#contested ||= seen.fields.parentId !== undefined;
    this.#contested ||= [...this.#editorsThisRound].some((editor) => editor !== eraser);
  }

  serverRestored(): void {
    this.#serverRestoredThisRound = true;
  }

  /** What is wrong with `view`, on which all devices have settled. Undefined means erased. */
  endRound(view: View | undefined): string[] {
    // A restored server may forget its own erasure, or have erased what was since brought back.
    this.#contested ||= this.#serverErasedThisRound && this.#serverRestoredThisRound;
    this.#serverErasedThisRound = false;
    this.#serverRestoredThisRound = false;
    this.#editorsThisRound.clear();

    if (this.#erasers.size > 0 && !this.#contested) return view ? ["came back from erasure"] : [];
    if (this.#erasers.size === 0 && !view) return ["is gone, though nobody erased it"];
    const problems = [
      ...this.#checkWords(view?.words ?? []),
      ...this.#checkFields(view?.fields ?? {}),
    ];

    if (this.#erasers.size === 0) {
      for (const name of this.#writes.keys())
        this.#writes.set(name, [{ value: view?.fields[name] }]);
    }
    return problems;
  }

  #checkWords(words: string[]): string[] {
    const mustStay = [...this.#typed].filter(
      (word) => !this.#removed.has(word) && !this.#erased.has(word),
    );
    // An older copy that restores an erased record may still hold a word that was removed.
    const mayStay = (word: string) =>
      this.#typed.has(word) &&
      (this.#contested || this.#addedTwice.has(word) || !this.#removed.has(word));
    return [
      ...mustStay.filter((word) => !words.includes(word)).map((word) => `lost ${word}`),
      ...words.filter((word) => !mayStay(word)).map((word) => `should not hold ${word}`),
      ...words
        .filter((word, index) => words.indexOf(word) < index)
        .map((word) => `doubled ${word}`),
    ];
  }

  #checkFields(fields: View["fields"]): string[] {
    return [...this.#writes].flatMap(([name, writes]) => {
      const possible = possibleValues(writes);
      const wasErased = possible.some((value) => this.#erased.has(value));
      if (wasErased || (this.#contested && name === "trashedAt")) return [];
      return possible.includes(fields[name])
        ? []
        : [`has ${name} ${fields[name]}, not ${possible.join(" or ")}`];
    });
  }
}
