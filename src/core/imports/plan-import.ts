import { excerptOf } from "#core/journal/excerpt.ts";
import { findKind } from "#core/kinds.ts";
import { trialContext } from "#core/records/apply-in-memory.ts";
import { applyEdit, type Edit, liveRecord } from "#core/records/edit.ts";
import { isAsImported, withdrawRow } from "#core/records/import-row.ts";
import { parentIdOf, type SyncRecord, trashedAt } from "#core/records/record.ts";
import { sortPaced } from "#core/time/paced.ts";
import { taskKind } from "#core/todos/task.ts";
import { bytesOf } from "./archive.ts";
import type { AttachedFile, ImportOptions, Readable, Skipped } from "./import-format.ts";
import { type Description, describeItem } from "./list-items.ts";

/** `removed` is cancelled by the file. `trashed` was deleted by the member, and stays so. */
export const STATUSES = ["new", "changed", "removed", "same", "trashed"] as const;
export type Status = (typeof STATUSES)[number];

export interface PlannedItem extends Pick<Description, "title" | "date" | "time"> {
  /** For one without a title. */
  excerpt: string;
  id: string;
  status: Status;
}

/** What an import would do to the records that are here. */
export interface ImportPlan extends Pick<Readable, "mayBeCutAt" | "isEdited"> {
  format: string;
  /** Also where only something that is no item changes, such as a setting or a photo. */
  hasChanges: boolean;
  /** The files to store: those of new attachments, and those of our own that the device lacks. */
  files: NonNullable<Readable["files"]>;
  /** Only those that change something. */
  edits: Edit[];
  /** The children of new records. An undo leaves them to go, or to stay, with their parent. */
  carried: Set<string>;
  created: Set<string>;
  items: PlannedItem[];
  skipped: Skipped[];
}

export interface StoredRecords {
  load(ids: string[]): Promise<Map<string, SyncRecord>>;
  childrenOf(parentIds: ReadonlySet<string>): Promise<string[]>;
  fileIds(): Promise<string[]>;
}

const BATCH = 500;

const isShown = (record: SyncRecord | undefined) => record && !record.erased && !trashedAt(record);

function statusOf(before: SyncRecord | undefined, after: SyncRecord, isChanged: boolean): Status {
  if (!isShown(after)) return isShown(before) ? "removed" : "trashed";
  if (!isShown(before)) return "new";
  return isChanged ? "changed" : "same";
}

/** One that the member has edited is theirs. Moving along with its parent is no edit. */
function isLeftBehind(child: SyncRecord): boolean {
  const kind = findKind(child.kind);
  return kind !== undefined && isAsImported(kind, child, ["parentId", "slot"]);
}

const orderOf = ({ status, date, time }: PlannedItem) =>
  `${STATUSES.indexOf(status)} ${date ?? ""} ${time ?? ""}`;

async function isUnreadable(file: AttachedFile): Promise<boolean> {
  const { prepareFile } = await import("#core/attachments/prepare-file.ts");
  const bytes = await file.open().then(bytesOf, () => undefined);
  return !bytes || "problem" in (await prepareFile(bytes));
}

/** By id, so that a batch touches few pages of the database. Children follow their new parents. */
async function inWritingOrder({ edits, carried }: ImportPlan, pause: () => unknown) {
  const first = edits.filter(({ id }) => !carried.has(id));
  const sorted = await sortPaced(first, ({ id }) => id, pause);
  return [...sorted, ...edits.filter(({ id }) => carried.has(id))];
}

/** Tries a reading's edits on the stored records, and writes nothing. Parents must come first. */
export async function planImport(
  reading: Readable,
  stored: StoredRecords,
  { zone, now, onProgress }: ImportOptions,
): Promise<ImportPlan> {
  const { format, mayBeCutAt, isEdited } = reading;
  const plan: ImportPlan = {
    format,
    mayBeCutAt,
    isEdited,
    skipped: [...reading.skipped],
    hasChanges: false,
    files: new Map(),
    edits: [],
    carried: new Set(),
    created: new Set(),
    items: [],
  };
  const context = trialContext(now);
  const records = new Map<string, SyncRecord>();
  const statuses = new Map<string, Status>();
  const originals = new Set<string>();
  const changedParents = new Set<string>();
  const filesHere = new Set(reading.files?.size ? await stored.fileIds() : []);

  function tryEdit(edit: Edit, before: SyncRecord | undefined): void {
    if (before && reading.isOriginal?.(before)) originals.add(before.id);
    const applied = applyEdit(before, edit, context);
    const after = applied?.record ?? liveRecord(before);
    const parentId = after && parentIdOf(after);
    if (!after || (parentId && originals.has(parentId))) return;

    // Where the member's own value wins, only the fingerprints change.
    const isChanged = applied?.whole || applied?.names.some((name) => name !== "imported");
    const status = statusOf(before, after, isChanged ?? false);
    records.set(edit.id, after);
    statuses.set(edit.id, status);
    const file = reading.files?.get(edit.id);
    const isWanted = file?.storedAs ? !filesHere.has(edit.id) && !after.erased : status === "new";
    if (file && isWanted) plan.files.set(edit.id, file);
    if (applied || plan.files.has(edit.id)) plan.edits.push(edit);
    // What a copy has in its trash is new to an account that has never held it.
    const isNews = (status !== "same" && status !== "trashed") || (applied?.whole && !before);
    if (isNews || plan.files.has(edit.id)) plan.hasChanges = true;
    if (parentId && isChanged) changedParents.add(parentId);
    // After an undo, a child is as it was, and comes back with its parent.
    const comesBack = status === "same" && plan.created.has(parentId ?? "");
    if (status === "new" || comesBack) plan.created.add(edit.id);
    // A list's tasks are things of their own, and an undo takes or leaves each by itself.
    const isPart = after.kind !== taskKind.name && status === "new";
    if (parentId && isPart && statuses.get(parentId) === "new") plan.carried.add(edit.id);
  }

  /** A damaged file is never stored, so it would be news each time. A new entry's is found later. */
  async function isDamagedAgain(edit: Edit, before: SyncRecord | undefined): Promise<boolean> {
    const file = reading.files?.get(edit.id);
    if (!file || file.storedAs || liveRecord(before)) return false;
    const tried = applyEdit(before, edit, context)?.record;
    const isEntryNew = plan.created.has((tried && parentIdOf(tried)) ?? "");
    if (isEntryNew || !(await isUnreadable(file))) return false;
    plan.skipped.push({ where: file.where, reason: "file-unreadable", title: file.name });
    return true;
  }

  const { edits, complete = [] } = reading;
  for (let start = 0; start < edits.length; start += BATCH) {
    const batch = edits.slice(start, start + BATCH);
    const loaded = await stored.load(batch.map(({ id }) => id));
    for (const [index, edit] of batch.entries()) {
      await onProgress?.((start + index) / edits.length);
      const before = loaded.get(edit.id);
      if (!(await isDamagedAgain(edit, before))) tryEdit(edit, before);
    }
  }

  const parentIds = new Set(complete.filter((id) => !originals.has(id)));
  let parents = [...parentIds].flatMap((id) => records.get(id) ?? []);
  while (parents.length > 0) {
    const heirs = parents
      .flatMap((parent) => reading.heirsOf?.(parent) ?? [])
      .filter((id) => !parentIds.has(id));
    for (const id of heirs) parentIds.add(id);
    parents = [...(await stored.load(heirs)).values()];
  }
  const children = await stored.childrenOf(parentIds);
  for (const child of (await stored.load(children.filter((id) => !records.has(id)))).values()) {
    await onProgress?.(1);
    if (isLeftBehind(child)) tryEdit(withdrawRow(child), child);
  }

  // A file can hold one occurrence alone, of a series that an earlier file brought.
  const named = new Set([...records.values()].flatMap((record) => parentIdOf(record) ?? []));
  const absent = [...named].filter((id) => !records.has(id));
  for (const parent of (await stored.load(absent)).values()) {
    records.set(parent.id, parent);
    statuses.set(parent.id, statusOf(parent, parent, changedParents.has(parent.id)));
  }

  for (const [id, record] of records) {
    await onProgress?.(1);
    const [item, own = "same"] = [describeItem(record, records, zone), statuses.get(id)];
    const status = own === "same" && changedParents.has(id) ? "changed" : own;
    if (!item) continue;
    const { title, date, time, content = "", tags = [] } = item;
    const excerpt = title ? "" : excerptOf(content) || tags.join(", ");
    plan.items.push({ id, status, title, excerpt, date, time });
  }
  const pause = () => onProgress?.(1);
  const items = await sortPaced(plan.items, orderOf, pause);
  return { ...plan, items, edits: await inWritingOrder(plan, pause) };
}

export function countOf({ items }: Pick<ImportPlan, "items">, status: Status): number {
  return items.filter((item) => item.status === status).length;
}
