import { Dexie, type IntervalTree, type ObservabilitySet } from "dexie";
import { useEffect, useState } from "react";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { DeviceDatabase } from "./database.ts";

/** Ten years take some tens of megabytes, which are given back when no screen has wanted them. */
const KEPT_MS = 5 * MINUTE_MS;
/** With more changes than this, starting over is quicker. */
const MOST_CHANGES = 5000;

export interface Reader<Value> {
  all(db: DeviceDatabase): Promise<Value>;
  /** Returns a new value if these records bear on it. */
  changed(db: DeviceDatabase, last: Value, ids: string[]): Promise<Value>;
  /** Stands in when the database cannot be read. Without it, the screen fails. */
  fallback?: Value;
}

type Result<Value> = { value: Value } | { error: unknown };

/** Undefined stands for a change to more than single records. */
function idsIn(tree: IntervalTree | null | undefined): (string | undefined)[] {
  if (!tree || !("from" in tree)) return [];
  const { from, to, l: left, r: right } = tree;
  return [
    ...idsIn(left),
    from === to && typeof from === "string" ? from : undefined,
    ...idsIn(right),
  ];
}

/** Follows the database, in this tab and in others. */
class Follower<Value> {
  readonly db: DeviceDatabase;
  readonly listeners = new Set<() => void>();
  readonly #reader: Reader<Value>;
  #changed = new Set<string | undefined>();
  #result: Promise<Result<Value>> | undefined;

  constructor(db: DeviceDatabase, reader: Reader<Value>) {
    this.db = db;
    this.#reader = reader;
    Dexie.on("storagemutated", this.#note);
  }

  readonly #note = (parts: ObservabilitySet): void => {
    // `all` comes when the page is back from the browser's cache, where it heard of no change.
    const ids = parts.all ? [undefined] : idsIn(parts[`idb://${this.db.name}/records/`]);
    for (const id of ids) this.#changed.add(id);
    if (ids.length > 0) for (const listener of this.listeners) listener();
  };

  async #read(last: Result<Value> | undefined): Promise<Result<Value>> {
    const changed = this.#changed;
    this.#changed = new Set();
    if (!last || "error" in last || changed.has(undefined) || changed.size > MOST_CHANGES) {
      return { value: await this.#reader.all(this.db) };
    }
    const ids = [...changed].filter((id) => id !== undefined);
    const value =
      ids.length > 0 ? await this.#reader.changed(this.db, last.value, ids) : last.value;
    return value === last.value ? last : { value };
  }

  /** One reading at a time. After a failure, the next starts over. */
  catchUp(): Promise<Result<Value>> {
    this.#result = Promise.resolve(this.#result)
      .then((last) => this.#read(last))
      .catch((error: unknown) => ({ error }));
    return this.#result;
  }

  close(): void {
    Dexie.on.storagemutated.unsubscribe(this.#note);
  }
}

/**
 * Makes a hook for a reading of years of records, which a live query would repeat for each change
 * and each visit. The hook gives undefined until the reading is up to date.
 */
export function keptReading<Value>(reader: Reader<Value>) {
  let kept: Follower<Value> | undefined;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function forget(): void {
    kept?.close();
    kept = undefined;
  }

  return function useKeptReading(db: DeviceDatabase): Value | undefined {
    const [result, setResult] = useState<Result<Value>>();
    useEffect(() => {
      clearTimeout(expiry);
      if (kept?.db !== db) forget();
      const follower = kept ?? new Follower(db, reader);
      kept = follower;
      const update = () => void follower.catchUp().then(setResult);
      follower.listeners.add(update);
      update();
      return () => {
        follower.listeners.delete(update);
        if (follower.listeners.size === 0) expiry = setTimeout(forget, KEPT_MS);
      };
    }, [db]);

    if (!result || "value" in result) return result?.value;
    // Signing out closes the database under a reading.
    if (reader.fallback || !db.isOpen()) return reader.fallback;
    throw result.error;
  };
}
