import { Dexie, type IntervalTree, type ObservabilitySet } from "dexie";
import { useEffect, useState } from "react";
import type { RecordSummary } from "#core/records/record.ts";
import { RecordIndex } from "#core/search/record-index.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { pace } from "#web/store/pace.ts";

const PAGE = 1000;
/** Ten years take some tens of megabytes, which are given back when the box has been idle. */
const KEPT_MS = 5 * MINUTE_MS;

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

/** An index that follows the database, in this tab and in others. */
class FollowedIndex {
  readonly db: DeviceDatabase;
  index = new RecordIndex();
  #changed = new Set<string | undefined>([undefined]);
  #catchingUp = Promise.resolve();
  onChange: (() => void) | undefined;

  constructor(db: DeviceDatabase) {
    this.db = db;
    Dexie.on("storagemutated", this.#note);
  }

  readonly #note = (parts: ObservabilitySet): void => {
    const ids = idsIn(parts[`idb://${this.db.name}/records/`]);
    for (const id of ids) this.#changed.add(id);
    if (ids.length > 0) this.onChange?.();
  };

  async #readAll(): Promise<void> {
    const [index, rest] = [new RecordIndex(), pace()];
    for (let after: string | undefined = ""; after !== undefined; ) {
      const page: RecordSummary[] = await this.db.records
        .where("id")
        .above(after)
        .limit(PAGE)
        .toArray();
      for (const record of page) index.put(record);
      after = page.at(PAGE - 1)?.id;
      await rest();
    }
    this.index = index;
  }

  async #readChanged(): Promise<void> {
    if (this.#changed.size === 0) return;
    const [needsAll, ids] = [
      this.#changed.has(undefined),
      [...this.#changed].filter((id) => id !== undefined),
    ];
    this.#changed = new Set();
    if (needsAll || ids.length > 5 * PAGE) await this.#readAll();
    else {
      for (const id of ids) this.index.remove(id);
      for (const record of await this.db.records.bulkGet(ids)) if (record) this.index.put(record);
    }
    this.index.settle(Date.now());
  }

  /** If the database cannot be read, the next try starts over. Adding does not depend on it. */
  catchUp(): Promise<void> {
    this.#catchingUp = this.#catchingUp
      .then(() => this.#readChanged())
      .catch(() => void this.#changed.add(undefined));
    return this.#catchingUp;
  }

  close(): void {
    Dexie.on.storagemutated.unsubscribe(this.#note);
  }
}

let kept: FollowedIndex | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;

function forget(): void {
  kept?.close();
  kept = undefined;
}

/** Undefined while it is first read. It is a new object whenever the records have changed. */
export function useIndex(db: DeviceDatabase): { index: RecordIndex } | undefined {
  const [ready, setReady] = useState<{ index: RecordIndex }>();
  useEffect(() => {
    clearTimeout(expiry);
    if (kept?.db !== db) forget();
    const followed = kept ?? new FollowedIndex(db);
    kept = followed;
    followed.onChange = () =>
      void followed.catchUp().then(() => setReady({ index: followed.index }));
    followed.onChange();
    return () => {
      followed.onChange = undefined;
      expiry = setTimeout(forget, KEPT_MS);
    };
  }, [db]);
  return ready;
}
