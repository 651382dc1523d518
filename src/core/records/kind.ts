import * as z from "zod/mini";
import { idSchema, type RecordSummary } from "./record.ts";

/** The fields that every kind has. */
export const commonFields = {
  trashedAt: z.optional(z.iso.datetime()),
  parentId: z.optional(idSchema),
};

/** Stored as any text, so a value from a newer version is kept. Screens fall back. */
export const choice = z.optional(z.string());

/** The stored choice, if this version knows it. */
export function oneOf<Option extends string>(
  options: readonly Option[],
  stored: unknown,
): Option | undefined {
  return options.find((option) => option === stored);
}

/**
 * A kind of record. Its schema is a view over the stored fields, each of them optional:
 * what it does not name is left in the record untouched. Nested objects must be loose.
 */
export interface Kind<Values extends object = object> {
  name: string;
  schema: z.ZodMiniType<Values>;
  /** Long texts, which merge. The schema names their plain text. */
  texts?: readonly string[];
  /** Lists of short strings. Each member is a field of its own, so two devices can both add. */
  sets?: readonly string[];
  /** Exists by default and is never trashed, as settings are. */
  permanent?: boolean;
  /** Matters whatever its date, so a new device gets it early unless it has a `done` field. */
  ongoing?: boolean;
}

export type Item<Values> = Values & { id: string };

/** The set that a field such as `tags.<slot>` belongs to. */
export function setOf(fieldName: string): string | undefined {
  const dot = fieldName.indexOf(".");
  return dot === -1 ? undefined : fieldName.slice(0, dot);
}

function rawValues(record: RecordSummary): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const members: [name: string, value: unknown][] = [];
  for (const [name, { value }] of Object.entries(record.fields)) {
    if (value === null) continue;
    if (setOf(name)) members.push([name, value]);
    else values[name] = value;
  }

  // Slots are named by the stamp that added them, so sorting gives the order of adding.
  const sets = new Map<string, Set<unknown>>();
  for (const [name, value] of members.sort(([first], [second]) => (first < second ? -1 : 1))) {
    const set = setOf(name) ?? name;
    sets.set(set, (sets.get(set) ?? new Set()).add(value));
  }
  for (const [name, set] of sets) values[name] = [...set];
  for (const [name, text] of Object.entries(record.texts)) values[name] = text.plain;
  return values;
}

/** Never throws: a value that this version cannot read is left out of the view. */
export function readRecord<Values extends object>(
  kind: Kind<Values>,
  record: RecordSummary,
): Item<Values> {
  const values = rawValues(record);
  const result = kind.schema.safeParse(values);
  if (result.success) return { ...result.data, id: record.id };

  for (const issue of result.error.issues) delete values[String(issue.path[0])];
  return { ...kind.schema.parse(values), id: record.id };
}
