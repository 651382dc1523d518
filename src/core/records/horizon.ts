import { fromUint8Array, toUint8Array } from "js-base64";
import * as Y from "yjs";
import { openText } from "./long-text.ts";
import { filterValues, joinValues, mapValues } from "./objects.ts";
import type { Horizon, LongText, SyncRecord } from "./record.ts";
import { laterStamp } from "./stamp.ts";

function encode(snapshot: Y.Snapshot): string {
  return fromUint8Array(Y.encodeSnapshot(snapshot));
}

function decode(snapshot: string): Y.Snapshot {
  return Y.decodeSnapshot(toUint8Array(snapshot));
}

export function isSnapshot(snapshot: string): boolean {
  try {
    return encode(decode(snapshot)) === snapshot;
  } catch {
    return false;
  }
}

export function toTombstone(record: SyncRecord): SyncRecord {
  if (record.erased) return record;
  return {
    id: record.id,
    kind: record.kind,
    fields: filterValues(record.fields, (_, name) => name === "trashedAt"),
    texts: {},
    erased: {
      stamps: mapValues(record.fields, (field) => field.stamp),
      texts: mapValues(record.texts, (text) => encode(Y.snapshot(openText(text.state)))),
    },
  };
}

export function coversText(horizon: Horizon, name: string, text: LongText): boolean {
  const snapshot = horizon.texts[name];
  return (
    snapshot !== undefined && Y.snapshotContainsUpdate(decode(snapshot), toUint8Array(text.state))
  );
}

/** Whether the eraser had seen all that this record holds. Trashing it again is nothing new. */
export function covers(horizon: Horizon, record: SyncRecord): boolean {
  return (
    Object.entries(record.fields).every(
      ([name, field]) =>
        field.stamp <= (horizon.stamps[name] ?? "") ||
        (name === "trashedAt" && field.value !== null),
    ) && Object.entries(record.texts).every(([name, text]) => coversText(horizon, name, text))
  );
}

function joinSnapshots(first: string, second: string): string {
  const [one, other] = [decode(first), decode(second)];
  const clocks = new Map(one.sv);
  for (const [client, clock] of other.sv) {
    clocks.set(client, Math.max(clock, clocks.get(client) ?? 0));
  }
  return encode(Y.createSnapshot(Y.mergeDeleteSets([one.ds, other.ds]), clocks));
}

export function joinHorizons(first: Horizon, second: Horizon): Horizon {
  return {
    stamps: joinValues(first.stamps, second.stamps, laterStamp),
    texts: joinValues(first.texts, second.texts, joinSnapshots),
  };
}
