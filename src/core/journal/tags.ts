import type { Entry } from "./entry.ts";

function isSameTag(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** Reads "#Work, sleep" as two tags, each spelt as it already is among the `known` ones. */
export function parseTags(typed: string, known: readonly string[]): string[] {
  const tags: string[] = [];
  for (const piece of typed.normalize().split(/[,\n]|(?:^|\s)#/)) {
    const tag = piece.trim().replace(/\s+/g, " ");
    if (tag) tags.push([...known, ...tags].find((other) => isSameTag(other, tag)) ?? tag);
  }
  return [...new Set(tags)];
}

export function mostUsedTags(entries: readonly Entry[]): string[] {
  const counts = new Map<string, number>();
  for (const tag of entries.flatMap((entry) => entry.tags ?? [])) {
    counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return [...counts].sort((first, second) => second[1] - first[1]).map(([tag]) => tag);
}

export function withTags(
  tags: readonly string[] = [],
  changed: readonly string[],
  isOn: boolean,
): string[] {
  return isOn ? [...new Set([...tags, ...changed])] : tags.filter((tag) => !changed.includes(tag));
}
