import { foodKey } from "#core/food/food-key.ts";
import { total } from "#core/food/quantity.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { type ShoppingItem, shoppingItemKind, type Want } from "#core/shopping/item.ts";
import { mergedName } from "#core/shopping/merged-name.ts";
import type { Day } from "#core/time/day.ts";
import { dimensionIn, keyOf, quantitiesOf } from "./needs.ts";
import type { Row, Shelf } from "./review.ts";

export interface Destination {
  listId: string;
  /** The week's first day. */
  from: Day;
}

function withWants(item: ShoppingItem, added: Want[], taken: Want[]): ShoppingItem {
  const gone = new Set(taken.map(keyOf));
  const wants = [...(item.wants ?? []).filter((want) => !gone.has(keyOf(want))), ...added];
  const [more, less] = [quantitiesOf(added), quantitiesOf(taken)];
  const own = item.quantity ? [item.quantity] : [];
  return { ...item, wants, quantity: total([...own, ...more], less) };
}

function toEdit({ id, quantity, wants = [], madeByPlan }: ShoppingItem, name?: string): Edit {
  return madeByPlan && wants.length === 0 && !quantity
    ? trash({ id, kind: shoppingItemKind.name })
    : put(shoppingItemKind, id, {
        ...(name && { name }),
        quantity: quantity ?? null,
        wants: wants.length ? wants : null,
      });
}

/** Two devices that add one week make one item. A later need, after a tick, makes another. */
function freshId(row: Row, { listId, from }: Destination, { open, bought }: Shelf): string {
  const taken = new Set([...open, ...bought].map(({ id }) => id));
  for (let turn = 0; ; turn += 1) {
    const id = derivedId("shoppingItem", listId, from, row.key, String(turn));
    if (!taken.has(id)) return id;
  }
}

/** Puts the chosen rows on a list, each on the item that has that food if their units add up. */
export function listEdits(rows: readonly Row[], destination: Destination, shelf: Shelf): Edit[] {
  const items = new Map(shelf.open.map((item) => [item.id, item]));
  const changed = new Set<string>();
  const names = new Map<string, string>();
  function change(id: string, added: Want[], taken: Want[]) {
    const item = items.get(id);
    if (item) items.set(id, withWants(item, added, taken));
    changed.add(id);
  }

  const created = rows.flatMap((row) => {
    const quantity = total(quantitiesOf(row.wanted));
    const fits = (item: ShoppingItem | undefined) =>
      item && (!quantity || !item.quantity || dimensionIn(item) === dimensionIn({ quantity }));
    const sameFood = [...items.values()].filter(
      ({ parentId, name = "" }) => parentId === destination.listId && foodKey(name) === row.food,
    );
    const target = [...row.present.map(({ item }) => items.get(item.id)), ...sameFood].find(fits);
    // An item without a quantity keeps its name, for when the meal gives its quantity back.
    const name = target?.quantity && mergedName(target, { name: row.name, quantity });
    if (name) names.set(target.id, name);

    for (const id of new Set([...row.present.map(({ item }) => item.id), target?.id])) {
      const taken = row.present.filter(({ item }) => item.id === id).map(({ want }) => want);
      if (id) change(id, id === target?.id ? row.wanted : [], taken);
    }
    if (target || row.wanted.length === 0) return [];
    return create(shoppingItemKind, freshId(row, destination, shelf), {
      parentId: destination.listId,
      name: row.name,
      quantity: quantity ?? null,
      wants: row.wanted,
      madeByPlan: true,
      completed: null,
    });
  });
  const touched = [...items.values()].filter(({ id }) => changed.has(id));
  return [...created, ...touched.map((item) => toEdit(item, names.get(item.id)))];
}
