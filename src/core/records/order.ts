import { generateKeyBetween } from "fractional-indexing";

interface Ordered {
  id: string;
  position: string;
}

/** Two devices can choose the same position, so the id breaks the tie. */
export function comparePositions(first: Ordered, second: Ordered): number {
  if (first.position !== second.position) return first.position < second.position ? -1 : 1;
  return first.id < second.id ? -1 : Number(first.id > second.id);
}

/** The position for a record placed at `index` of a sorted list. No neighbour is rewritten. */
export function positionAt(sorted: readonly Ordered[], index: number): string {
  const before = sorted[index - 1]?.position ?? null;
  const after = sorted.slice(index).find((item) => item.position !== before);
  return generateKeyBetween(before, after?.position ?? null);
}
