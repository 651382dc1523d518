import fc from "fast-check";
import * as z from "zod/mini";
import type { Edit } from "#core/records/edit.ts";
import { put } from "#core/records/edits.ts";
import type { Kind } from "#core/records/kind.ts";
import { filterValues, mapValues } from "#core/records/objects.ts";
import { awkwardJson, awkwardText } from "./awkward-values.ts";
import { idOf, TRASHED_AT, typed } from "./records.ts";

/** A record is JSON, which has no -0. */
const asJsonHasIt = awkwardJson.map(
  (value): unknown => JSON.parse(JSON.stringify([value ?? null]))[0],
);

type Schema = z.core.JSONSchema._JSONSchema;

const FORMATS: Record<string, fc.Arbitrary<unknown>> = {
  date: fc.constantFrom("2026-03-05", "2024-02-29", "0001-01-01", "9999-12-31"),
  "date-time": fc.constant(TRASHED_AT),
  uuid: fc.integer({ min: 0, max: 40 }).map(idOf),
};

/** Mostly what the schema allows. A copy must also keep what it does not. */
function valuesFor(schema: Schema): fc.Arbitrary<unknown> {
  if (typeof schema === "boolean") return awkwardJson;
  const { type, anyOf, items, properties = {}, required = [], format = "", pattern } = schema;
  if (anyOf) return fc.oneof(...anyOf.map(valuesFor));
  if (type === "object")
    return fc.record(mapValues(properties, valuesFor), { requiredKeys: required });
  if (type === "array" && items && !Array.isArray(items)) {
    return fc.array(valuesFor(items), { maxLength: 3 });
  }
  if (type === "boolean") return fc.boolean();
  if (type === "integer") return fc.integer({ min: 1, max: 7 });
  if (type === "number") return fc.integer({ min: 1, max: 999 }).map((number) => number / 7);
  if (type !== "string") return awkwardJson;
  return FORMATS[format] ?? (pattern ? fc.constantFrom("08:30", "AAAA") : awkwardText);
}

/** Makes a record of a kind from its schema alone, with a field that this version does not know. */
export function anyRecordOf(kind: Kind, id: string): fc.Arbitrary<Edit> {
  const { properties = {} } = z.toJSONSchema(kind.schema, { unrepresentable: "any" });
  const isText = (_: unknown, name: string) => kind.texts?.includes(name) ?? false;
  const fields = mapValues(
    filterValues(properties, (schema, name) => !isText(schema, name)),
    valuesFor,
  );
  const values = fc.record({ ...fields, fromLater: asJsonHasIt }, { requiredKeys: [] });
  const texts = fc.record(mapValues(filterValues(properties, isText), () => awkwardText));
  return fc.tuple(values, texts, fc.nat(3)).map(([changes, plains, chance]) => {
    const kept = filterValues(changes, (_, name) => name !== "trashedAt" || chance === 0);
    const written = mapValues(plains, (plain) => () => typed(plain));
    return put(kind, id, { ...kept, exists: true }, { texts: written });
  });
}
