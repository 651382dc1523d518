import * as z from "zod/mini";
import { entryKind } from "#core/journal/entry.ts";
import { commonFields, type Kind, readRecord } from "#core/records/kind.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { settingsKind } from "#core/settings/settings.ts";
import type { View } from "./model.ts";

const text = z.optional(z.string());
const schema = z.object({
  ...commonFields,
  title: text,
  content: text,
  tags: z.optional(z.array(z.string())),
  weather: text,
  zone: text,
});

export type AnyKind = Kind<z.infer<typeof schema>>;
export const NOTE: AnyKind = { ...entryKind, name: "note", schema };

/** Today's app is the older client. The newer one has added a field to entries, and a kind. */
export const OLDER_KINDS: AnyKind[] = [entryKind, { ...settingsKind, schema }];
export const NEWER_KINDS: AnyKind[] = [{ ...entryKind, schema }, { ...settingsKind, schema }, NOTE];

export function wordsOf(content: string | undefined): string[] {
  return content?.match(/\S+/g) ?? [];
}

/** Undefined for an erased record, and for a kind that this version does not know. */
export function viewOf(record: SyncRecord | undefined, kinds = NEWER_KINDS): View | undefined {
  const kind = kinds.find(({ name }) => name === record?.kind);
  if (!record || record.erased || !kind) return undefined;
  const { id: _, content, tags = [], ...fields } = readRecord(kind, record);
  return { words: [...wordsOf(content), ...tags], fields };
}
