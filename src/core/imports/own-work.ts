import { findKind } from "#core/kinds.ts";
import { isAsImported } from "#core/records/import-row.ts";
import { parentIdOf, type SyncRecord, trashedAt } from "#core/records/record.ts";
import type { ImportPlan, StoredRecords } from "./plan-import.ts";

/** What an import adds to a row besides the source's values. */
const ADDED = ["importedOn", "since", "type", "size", "thumbnail"];

function differsFromSource(record: SyncRecord): boolean {
  const kind = findKind(record.kind);
  return kind !== undefined && "imported" in record.fields && !isAsImported(kind, record, ADDED);
}

/** The records that an import made and an undo must leave, since the member's work lies in them. */
export async function holdersOfOwnWork(
  { created, isEdited = differsFromSource }: Pick<ImportPlan, "created" | "isEdited">,
  stored: StoredRecords,
): Promise<Set<string>> {
  const children = await stored.load(await stored.childrenOf(created));
  const holders = new Set<string>();
  for (const child of children.values()) {
    if (trashedAt(child) || (created.has(child.id) && !isEdited(child))) continue;
    let id = parentIdOf(child);
    while (id && created.has(id) && !holders.has(id)) {
      holders.add(id);
      const parent = children.get(id);
      id = parent && parentIdOf(parent);
    }
  }
  return holders;
}
