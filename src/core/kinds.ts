import { entryKind } from "#core/journal/entry.ts";
import type { Kind } from "#core/records/kind.ts";
import { settingsKind } from "#core/settings/settings.ts";

/** The kinds whose values the server checks. It stores any other kind as it comes. */
const KINDS: Kind[] = [entryKind, settingsKind];

export function findKind(name: string): Kind | undefined {
  return KINDS.find((kind) => kind.name === name);
}

/** A new device gets these whole before its history. */
export const PERMANENT_KINDS = KINDS.filter((kind) => kind.permanent).map((kind) => kind.name);
