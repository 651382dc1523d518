import { dequal } from "dequal/lite";
import { type AppliedEdit, type Edit, fieldValue, liveRecord } from "./edit.ts";
import { setOf } from "./kind.ts";
import { type LongText, type SyncRecord, trashedAt } from "./record.ts";

export function sameContent(first: SyncRecord, second: SyncRecord): boolean {
  const fields = Object.keys({ ...first.fields, ...second.fields });
  const texts = Object.keys({ ...first.texts, ...second.texts });
  return (
    fields.every((name) => dequal(fieldValue(first, name), fieldValue(second, name))) &&
    texts.every((name) => (first.texts[name]?.plain ?? "") === (second.texts[name]?.plain ?? ""))
  );
}

function isUndone({ onUndoCreate }: Edit, record: SyncRecord): boolean {
  if (!onUndoCreate || !trashedAt(record)) return false;
  return Object.entries(onUndoCreate).every(([name, value]) => fieldValue(record, name) === value);
}

function earlierTexts(
  { rewriteText }: Edit,
  before: SyncRecord | undefined,
  after: SyncRecord,
  current: SyncRecord,
): Record<string, LongText> {
  const texts = Object.entries(current.texts).flatMap(([name, text]) => {
    const earlier = before?.texts[name]?.plain ?? "";
    const isUnchanged = text.plain === after.texts[name]?.plain && text.plain !== earlier;
    return rewriteText && isUnchanged ? [[name, rewriteText(earlier, text)] as const] : [];
  });
  return Object.fromEntries(texts);
}

/**
 * The edit that takes `applied` back. It skips every field changed since, and trashes a record
 * that was created only if nothing has been added to it. Long text has the editor's own undo,
 * and an erasure has none.
 */
export function inverseOf(
  edit: Edit,
  stored: SyncRecord | undefined,
  applied: AppliedEdit,
): Edit | undefined {
  const before = liveRecord(stored);
  const after = applied.record;
  if (after.erased) return undefined;
  // A row that is imported again after an undo is as new as it was the first time.
  const isNew = !before || (isUndone(edit, before) && !trashedAt(after));

  return {
    id: edit.id,
    kind: edit.kind,
    decide(latest, { now }) {
      const current = liveRecord(latest);
      if (!current) return undefined;

      if (isNew && !edit.permanent && !edit.undoClears) {
        const values = { ...edit.onUndoCreate, trashedAt: now };
        return sameContent(current, after) ? { values } : undefined;
      }

      const unchanged = Object.keys(after.fields).filter(
        (name) =>
          (edit.undoClears?.includes(setOf(name) ?? name) ?? true) &&
          !dequal(fieldValue(before, name), fieldValue(after, name)) &&
          dequal(fieldValue(current, name), fieldValue(after, name)),
      );
      return {
        values: Object.fromEntries(unchanged.map((name) => [name, fieldValue(before, name)])),
        texts: earlierTexts(edit, before, after, current),
      };
    },
  };
}
