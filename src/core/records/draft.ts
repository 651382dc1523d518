import type { Draft } from "./draft-schema.ts";
import type { Edit } from "./edit.ts";
import { put, type TextEdit } from "./edits.ts";
import type { Kind } from "./kind.ts";
import { mergeText, openText, saveText } from "./long-text.ts";
import { mapValues } from "./objects.ts";

export function mergeTextEdit(state: string): TextEdit {
  return (current) => mergeText(current, saveText(openText(state)));
}

/** Writing a draft twice, or after more has been typed, adds nothing to its texts. */
export function draftEdit(kind: Kind, { id, values, initial, texts }: Draft): Edit {
  return put(kind, id, values, { initial, texts: mapValues(texts, mergeTextEdit) });
}
