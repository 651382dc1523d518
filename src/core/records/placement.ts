import { parentIdOf, type RecordSummary, trashedAt } from "./record.ts";

/**
 * Where a record shows. A `hidden` one lies under a trashed ancestor and comes back with it.
 * An `orphan` outlived its parent, and shows in the trash.
 */
export type Placement = "live" | "trashed" | "hidden" | "orphan" | "erased";

export function placementOf(
  record: RecordSummary,
  find: (id: string) => RecordSummary | undefined,
): Placement {
  if (record.erased) return "erased";
  if (trashedAt(record)) return "trashed";

  // Concurrent moves can make a cycle, so each ancestor is visited once.
  const visited = new Set([record.id]);
  let parentId = parentIdOf(record);
  while (parentId !== undefined && !visited.has(parentId)) {
    const parent = find(parentId);
    if (!parent) break;
    if (parent.erased) return visited.size === 1 ? "orphan" : "hidden";
    if (trashedAt(parent)) return "hidden";
    visited.add(parentId);
    parentId = parentIdOf(parent);
  }
  return "live";
}
