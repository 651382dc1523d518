import { dequal } from "dequal/lite";
import { findKind } from "#core/kinds.ts";
import { draftSchema } from "#core/records/draft-schema.ts";
import type { Edit } from "#core/records/edit.ts";
import { readLocal, writeLocal } from "./device-value.ts";

/** Drafts wait in `localStorage`, the one store that a closing tab can still write to. */
export function draftPrefix(accountId: string): string {
  return `dagbok.draft.${accountId}.`;
}

/** What stands in a field that has to be submitted. */
export function typedPrefix(accountId: string): string {
  return `dagbok.typed.${accountId}.`;
}

function keysUnder(prefix: string): string[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort();
}

function draftKeys(accountId: string): string[] {
  return keysUnder(draftPrefix(accountId));
}

export function countDrafts(accountId: string): number {
  return draftKeys(accountId).length;
}

export function removeDrafts(accountId: string): void {
  for (const key of [...draftKeys(accountId), ...keysUnder(typedPrefix(accountId))]) {
    writeLocal(key, undefined);
  }
}

/** Moves what closed tabs left behind into the database. A draft that fails stays for next time. */
export async function storeDrafts(
  accountId: string,
  write: (edits: Edit[]) => Promise<unknown>,
): Promise<void> {
  if (countDrafts(accountId) === 0) return;
  const { draftEdit } = await import("#core/records/draft.ts");

  for (const key of draftKeys(accountId)) {
    const draft = readLocal(key, draftSchema);
    const kind = draft && findKind(draft.kind);
    if (!kind) continue;
    await write([draftEdit(kind, draft)]);
    if (dequal(readLocal(key, draftSchema), draft)) writeLocal(key, undefined);
  }
}
