import { roleOf } from "#core/areas/areas.ts";
import type { Edit } from "#core/records/edit.ts";
import { mergeRecords } from "#core/records/merge.ts";
import { ancestorsOf } from "#core/records/outline.ts";
import { placementOf } from "#core/records/placement.ts";
import { type SyncRecord, trashedAt } from "#core/records/record.ts";
import { sameContent } from "#core/records/undo.ts";
import { mergeCopy } from "#core/records/whole-edits.ts";
import type { Readable } from "./import-format.ts";

/** Written with `trashedAt`, and so with its stamp, when an import is undone or cancelled. */
const UNDONE = "importUndone";

function wasUndone({ fields }: SyncRecord): boolean {
  return fields[UNDONE]?.value === true && fields[UNDONE].stamp === fields.trashedAt?.stamp;
}

/** Merges as a device would, except that an undo's own deletion does not stand in its way. */
function toEdit(copy: SyncRecord, bringsBackErased: boolean): Edit {
  const edit = mergeCopy(copy);
  if (roleOf(copy.kind)?.is === "kept") return { ...edit, undoClears: [] };
  return {
    ...edit,
    onUndoCreate: { [UNDONE]: true },
    decide(stored, context) {
      const isGone = stored && (stored.erased ? bringsBackErased : wasUndone(stored));
      if (!isGone || trashedAt(copy)) return edit.decide(stored, context);
      const whole = stored.erased ? copy : mergeRecords(stored, copy);
      const cleared = { value: null, stamp: context.nextStamp() };
      const fields = {
        ...whole.fields,
        trashedAt: cleared,
        ...(!stored.erased && { [UNDONE]: cleared }),
      };
      return { whole: { ...whole, fields } };
    },
  };
}

/** Parents first. `bringsBackErased` is for what was in use when the copy was made. */
export async function readCopied(
  records: readonly SyncRecord[],
  { bringsBackErased }: { bringsBackErased: boolean },
  pause: () => unknown,
): Promise<Pick<Readable, "edits" | "isEdited">> {
  const all = new Map(records.map((record) => [record.id, record]));
  const byDepth: Edit[][] = [];
  for (const record of records) {
    await pause();
    const depth = ancestorsOf(record, all).length;
    const isLive = placementOf(record, (id) => all.get(id)) === "live";
    byDepth[depth] ??= [];
    byDepth[depth].push(toEdit(record, bringsBackErased && isLive));
  }
  const isEdited = (stored: SyncRecord) => !sameContent(stored, all.get(stored.id) ?? stored);
  return { edits: byDepth.flat(), isEdited };
}
