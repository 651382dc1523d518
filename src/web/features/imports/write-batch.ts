import type { AttachedFile } from "#core/imports/import-format.ts";
import type { ImportPlan } from "#core/imports/plan-import.ts";
import type { Edit } from "#core/records/edit.ts";
import type { Account } from "#web/store/account.ts";

/** Enough to spread the cost of a flush to disk, and few enough not to hold the page. */
export const BATCH = 250;

type Store = Pick<Account, "write">;

/** A file that turns out to be damaged costs its entry nothing, and joins what was skipped. */
async function writeFile(account: Store, plan: ImportPlan, edit: Edit, file: AttachedFile) {
  if (file.storedAs) {
    const blob = new Blob([await file.open()], { type: file.storedAs });
    return account.write([edit], [{ id: edit.id, blob }]);
  }

  const { readFile } = await import("#web/store/files/read-file.ts");
  const blob = await file.open().catch(() => undefined);
  const read = blob && (await readFile(new File([blob], file.name)));
  if (!read || "problem" in read) {
    plan.skipped.push({ where: file.where, reason: "file-unreadable", title: file.name });
    return [];
  }

  const { type, size, thumbnail = null } = read.values;
  const whole: Edit = {
    ...edit,
    decide(stored, context) {
      const patch = edit.decide(stored, context);
      return patch && "values" in patch
        ? { values: { ...patch.values, type, size, thumbnail } }
        : patch;
    },
  };
  return account.write([whole], [{ id: edit.id, blob: read.blob }]);
}

/** Writes a plan's next edits. A file goes alone, so that only one is in memory at a time. */
export async function writeBatch(account: Store, plan: ImportPlan, from: number) {
  const next = plan.edits.slice(from, from + BATCH);
  const file = next[0] && plan.files.get(next[0].id);
  if (next[0] && file) return { count: 1, undo: await writeFile(account, plan, next[0], file) };

  const end = next.findIndex(({ id }) => plan.files.has(id));
  const batch = end === -1 ? next : next.slice(0, end);
  return { count: batch.length, undo: await account.write(batch) };
}
