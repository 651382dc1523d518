import { applyEdit, type Edit } from "#core/records/edit.ts";
import { isServerKind, stampsOf } from "#core/records/record.ts";
import { inverseOf } from "#core/records/undo.ts";
import { withEdit } from "#core/sync/outbox.ts";
import { newClock, observe, tick } from "./clock.ts";
import { type Device, ONLY_ROW, type StoredFile } from "./database.ts";
import { addFiles } from "./files/stored-files.ts";
import { loadEntries, loadRecords, saveRecords } from "./stored-records.ts";

/**
 * The one write path. The edits of one action, their outbox entries and the files of the
 * attachments that they make are stored in one transaction. Writing what it returns undoes it.
 */
export async function write(
  { db, now }: Device,
  edits: Edit[],
  files: StoredFile[] = [],
): Promise<Edit[]> {
  if (edits.some((edit) => isServerKind(edit.kind))) {
    throw new Error("Only the server writes kinds named server-*");
  }
  const ids = [...new Set(edits.map((edit) => edit.id))];

  return db.transaction("rw", db.tables, async () => {
    const [records, clock = newClock()] = await Promise.all([
      loadRecords(db, ids),
      db.clock.get(ONLY_ROW),
    ]);
    const existing = new Set(records.keys());
    const entries = await loadEntries(db, [...existing]);
    const time = now();
    const context = {
      now: new Date(time + clock.offset).toISOString(),
      nextStamp: () => tick(clock, time),
    };

    const changed = new Set<string>();
    const undo: Edit[] = [];
    for (const edit of edits) {
      const stored = records.get(edit.id);
      // A record from a file can carry stamps that this clock has not met.
      if (stored) observe(clock, stampsOf(stored));
      const applied = applyEdit(stored, edit, context);
      if (!applied) continue;

      records.set(edit.id, applied.record);
      entries.set(edit.id, withEdit(entries.get(edit.id), applied, stored));
      changed.add(edit.id);
      const inverse = inverseOf(edit, stored, applied);
      if (inverse) undo.push(inverse);
    }
    if (changed.size + files.length === 0) return [];

    const isChanged = ({ id }: { id: string }) => changed.has(id);
    await Promise.all([
      saveRecords(db, [...records.values()].filter(isChanged), (id) => existing.has(id)),
      db.outbox.bulkPut([...entries.values()].filter(isChanged)),
      db.clock.put(clock, ONLY_ROW),
      addFiles(db, files),
    ]);
    return undo.reverse();
  });
}
