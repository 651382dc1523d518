import { type Edit, type EditContext, liveRecord } from "./edit.ts";
import { type Item, type Kind, readRecord, setOf } from "./kind.ts";
import { mapValues } from "./objects.ts";
import { type LongText, type SyncRecord, trashedAt } from "./record.ts";

/** Null clears a field. A set is given as its whole new list. */
export type Changes<Values> = { [Name in keyof Values]?: Values[Name] | null };

/** Supplied by whoever has Yjs loaded, which keeps it out of the first screen's script. */
export type TextEdit = (current: LongText | undefined) => LongText;

export interface PutOptions<Values> {
  /** Written as well if the record is missing or erased. */
  initial?: Changes<Values>;
  texts?: Record<string, TextEdit>;
}

export type RecordKey = Pick<SyncRecord, "id" | "kind">;

function setChanges(
  set: string,
  wanted: unknown,
  current: SyncRecord | undefined,
  context: EditContext,
): [string, unknown][] {
  const members = new Set<unknown>(Array.isArray(wanted) ? wanted : []);
  const slots = Object.entries(current?.fields ?? {}).filter(([name]) => setOf(name) === set);
  const present = new Set(slots.map(([, field]) => field.value));

  const removed = slots.filter(([, field]) => !members.has(field.value));
  const added = [...members].filter((member) => !present.has(member));
  return [
    ...removed.map(([name]): [string, unknown] => [name, null]),
    ...added.map((member): [string, unknown] => [`${set}.${context.nextStamp()}`, member]),
  ];
}

/** Turns a kind's values into stored fields. */
export function toFieldValues(
  kind: Kind,
  changes: object,
  current: SyncRecord | undefined,
  context: EditContext,
): Record<string, unknown> {
  const entries = Object.entries(changes).flatMap(([name, value]): [string, unknown][] => {
    if (value === undefined) return [];
    if (kind.texts?.includes(name)) throw new Error(`"${name}" is written with a text edit`);
    return kind.sets?.includes(name) ? setChanges(name, value, current, context) : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** Changes a record, or makes it. A record in the trash stays there, with the change. */
export function put<Values extends object>(
  kind: Kind<Values>,
  id: string,
  changes: Changes<Values> | ((current: Item<Values>) => Changes<Values>),
  options: PutOptions<Values> = {},
): Edit {
  return {
    id,
    kind: kind.name,
    permanent: kind.permanent,
    decide(stored, context) {
      const current = liveRecord(stored);
      const wanted =
        typeof changes === "function"
          ? changes(readRecord(kind, current ?? { id, kind: kind.name, fields: {}, texts: {} }))
          : changes;
      const all = current ? wanted : { ...options.initial, ...wanted };
      return {
        values: toFieldValues(kind, all, current, context),
        texts: mapValues(options.texts ?? {}, (edit, name) => edit(current?.texts[name])),
      };
    },
  };
}

/** As `put`, but a derived id that was trashed comes back. */
export function create<Values extends object>(
  kind: Kind<Values>,
  id: string,
  values: Changes<Values>,
  options: Pick<PutOptions<Values>, "texts"> = {},
): Edit {
  return put(kind, id, { ...values, trashedAt: null }, options);
}

/** Only this record is marked. Its children are hidden through it. */
export function trash({ id, kind }: RecordKey): Edit {
  return {
    id,
    kind,
    decide: (stored, { now }) =>
      stored && !stored.erased && !trashedAt(stored) ? { values: { trashedAt: now } } : undefined,
  };
}

/** An orphan, whose parent was erased, comes back on its own. */
export function restore({ id, kind }: RecordKey, { orphan = false } = {}): Edit {
  return {
    id,
    kind,
    decide: (stored) =>
      liveRecord(stored) && { values: { trashedAt: null, ...(orphan && { parentId: null }) } },
  };
}
