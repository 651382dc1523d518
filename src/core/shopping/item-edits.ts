import { foodKey } from "#core/food/food-key.ts";
import { dimensionOf, total } from "#core/food/quantity.ts";
import type { Edit } from "#core/records/edit.ts";
import { type Changes, create, put, trash } from "#core/records/edits.ts";
import { fold } from "#core/text/fold.ts";
import { type ShoppingItem, type ShoppingItemValues, shoppingItemKind } from "./item.ts";
import { type ShoppingListValues, shoppingListKind } from "./list.ts";
import { mergedName } from "./merged-name.ts";
import { findProduct, type Products } from "./product.ts";
import { changeProduct, rememberProduct } from "./product-edits.ts";
import type { TypedItem } from "./read-items.ts";

export function changeItem(id: string, changes: Changes<ShoppingItemValues>): Edit {
  return put(shoppingItemKind, id, changes);
}

/** Outranks an earlier tick or clearing that this device has not seen. */
function wantAgain(id: string, changes: Changes<ShoppingItemValues> = {}): Edit {
  return {
    ...create(shoppingItemKind, id, { ...changes, completed: null }),
    restates: ["completed", "trashedAt"],
    insists: true,
  };
}

export function tickItem(id: string, isTicked: boolean): Edit {
  return isTicked ? changeItem(id, { completed: true }) : wantAgain(id);
}

export function starItem({ id, name = "" }: ShoppingItem, favorite: boolean): Edit[] {
  return [changeItem(id, { favorite: favorite || null }), changeProduct(name, { favorite })];
}

export function removeItem({ id }: ShoppingItem): Edit {
  return trash({ id, kind: shoppingItemKind.name });
}

/** What a guest or the meal plan added becomes a suggestion here. */
export function clearTicked(items: readonly ShoppingItem[], now: string): Edit[] {
  return items
    .filter((item) => item.completed)
    .flatMap((item) => [removeItem(item), ...rememberProduct(item.name, now)]);
}

/**
 * A new device may not know yet that this list is in the trash, where it would hide the new items.
 * An undo leaves the list, which may hold more by then.
 */
export function startList(id: string, now: string, values: Changes<ShoppingListValues> = {}): Edit {
  return {
    ...create(shoppingListKind, id, { ...values, startedAt: now }),
    restates: ["trashedAt"],
    undoClears: [],
  };
}

/** An item with wants is the meal plan's account of what is bought, and typing never changes it. */
function canTake(item: ShoppingItem, { name, note = "", quantity }: TypedItem): boolean {
  if (item.wants?.length || foodKey(item.name ?? "") !== foodKey(name)) return false;
  if (fold(item.note ?? "") !== fold(note)) return false;
  if (item.completed || !item.quantity || !quantity) return true;
  return dimensionOf(item.quantity) === dimensionOf(quantity);
}

function quantityAfter(item: ShoppingItem, { quantity }: TypedItem) {
  if (item.completed) return quantity;
  return item.quantity && quantity ? total([item.quantity, quantity]) : (quantity ?? item.quantity);
}

export interface Adding {
  listId: string;
  items: readonly ShoppingItem[];
  products: Products;
  now: string;
  newId: () => string;
}

/**
 * A name that is on the list already gets no second row: its quantities add up, and a ticked one
 * is wanted again. `repeated` names those that were still to be bought.
 */
export function addItems(typed: readonly TypedItem[], adding: Adding) {
  const { listId, products, now, newId } = adding;
  const items = [
    ...adding.items.filter((item) => !item.completed),
    ...adding.items.filter((item) => item.completed),
  ];
  const edits: Edit[] = [];
  const repeated: ShoppingItem[] = [];

  for (const line of typed) {
    const index = items.findIndex((item) => canTake(item, line));
    const same = items[index];
    if (same) {
      const quantity = quantityAfter(same, line);
      const name = mergedName(same, line);
      const changed = { ...same, ...(name && { name }), quantity, completed: undefined };
      items[index] = changed;
      if (!same.completed) repeated.push(changed);
      edits.push(wantAgain(same.id, { ...(name && { name }), quantity: quantity ?? null }));
    } else {
      const id = newId();
      const favorite = findProduct(products, line.name)?.favorite || undefined;
      items.unshift({ ...line, id });
      edits.push(create(shoppingItemKind, id, { ...line, favorite, parentId: listId }));
    }
    edits.push(...rememberProduct(line.name, now));
  }
  return { edits, repeated };
}
