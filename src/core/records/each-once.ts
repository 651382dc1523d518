/** Joins what several readings found. Of two with one id, the later stands in the earlier's place. */
export function eachOnce<Item extends { id: string }>(...lists: (readonly Item[])[]): Item[] {
  return [...new Map(lists.flat().map((item) => [item.id, item])).values()];
}
