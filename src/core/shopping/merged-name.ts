import { foodKey } from "#core/food/food-key.ts";
import type { Quantity } from "#core/food/quantity-schema.ts";
import { fold } from "#core/text/fold.ts";
import type { ShoppingItem } from "./item.ts";

const isSeveral = (quantity: Quantity | undefined) =>
  quantity !== undefined && (quantity.unit !== undefined || (quantity.upTo ?? quantity.amount) > 1);

/**
 * The added form of an item's name, where that suits the new quantity better: "apples" when two are
 * added to "1 apple". Undefined when the name stays.
 */
export function mergedName(
  item: ShoppingItem,
  added: { name: string; quantity?: Quantity | undefined },
): string | undefined {
  const { name = "" } = item;
  if (foodKey(name) !== foodKey(added.name) || fold(name) === fold(added.name)) return undefined;
  const isReplaced = item.completed || (!item.quantity && added.quantity);
  const becomesSeveral = !isSeveral(item.quantity) && isSeveral(added.quantity);
  return isReplaced || becomesSeveral ? added.name : undefined;
}
