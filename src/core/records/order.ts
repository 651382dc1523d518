import { generateKeyBetween, generateNKeysBetween } from "fractional-indexing";

export interface Ordered {
  id: string;
  position: string;
}

/** Two devices can choose the same position, so the id breaks the tie. */
export function comparePositions(first: Ordered, second: Ordered): number {
  if (first.position !== second.position) return first.position < second.position ? -1 : 1;
  return first.id < second.id ? -1 : Number(first.id > second.id);
}

const FIRST_POSITION = generateKeyBetween(null, null);

function isPosition(stored: string | undefined): stored is string {
  try {
    return stored !== undefined && generateKeyBetween(stored, null) > stored;
  } catch {
    return false;
  }
}

/** Sorts items by a stored position. One that has none that can be used comes first. */
export function inOrder<Item extends { id: string }>(
  items: readonly Item[],
  positionOf: (item: Item) => string | undefined,
): (Item & Ordered)[] {
  return items
    .map((item) => {
      const stored = positionOf(item);
      return { ...item, position: isPosition(stored) ? stored : FIRST_POSITION };
    })
    .sort(comparePositions);
}

/** Positions for new items at the end. */
export function positionsAfter(sorted: readonly Ordered[], count: number): string[] {
  return generateNKeysBetween(sorted.at(-1)?.position ?? null, null, count);
}

/** What to write to move one item. To get between two that are tied, the later one moves too. */
export function moved(sorted: readonly Ordered[], from: number, to: number): Ordered[] {
  const item = sorted[from];
  if (!item || from === to) return [];
  const others = sorted.toSpliced(from, 1);
  const before = others[to - 1]?.position ?? null;
  const tied = others.slice(to).filter(({ position }) => position === before);
  const after = others[to + tied.length]?.position ?? null;
  const positions = generateNKeysBetween(before, after, tied.length + 1);
  return [item, ...tied].map(({ id }, index) => ({ id, position: positions[index] ?? "" }));
}
