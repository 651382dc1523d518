import { dequal } from "dequal/lite";
import { total } from "#core/food/quantity.ts";
import type { Quantity } from "#core/food/quantity-schema.ts";
import { countedName } from "#core/recipes/starters/plural.ts";
import type { Language } from "#core/settings/language.ts";
import type { ShoppingItem, Want } from "#core/shopping/item.ts";
import { indexProducts, type Product, type Products } from "#core/shopping/product.ts";
import type { PlannedDish, PlannedWeek } from "./dish.ts";
import { dimensionIn, keyOf, type Need, needsOf, quantitiesOf } from "./needs.ts";
import { isUsualStaple } from "./staples.ts";

export interface Week extends PlannedWeek {
  /** Whether a meal is shopped for. What the others have put on a list is left alone. */
  includes: (dish: PlannedDish) => boolean;
}

export interface Shelf {
  /** The unticked items of lists that are not in the trash. */
  open: readonly ShoppingItem[];
  /** Also those that have been cleared. */
  bought: readonly ShoppingItem[];
  products: readonly Product[];
}

/** One food in one dimension. */
export interface Row {
  key: string;
  name: string;
  food: string;
  /** `changed` and `dropped` are on a list, in an amount that the plan no longer wants. */
  status: "new" | "changed" | "dropped" | "listed";
  /** What is to be bought for the week, or for a listed row what the week takes. */
  quantity: Quantity | undefined;
  mealNames: string[];
  isStaple: boolean;
  /** What the lists hold of it now, and what they should hold. */
  present: { item: ShoppingItem; want: Want }[];
  wanted: Want[];
}

/** A member who made "500 g" into "1 pack" has settled the amount, as a tick does. */
function canChange(item: ShoppingItem, want: Want): boolean {
  return !want.quantity || dimensionIn(item) === dimensionIn(want);
}

function stillWanted({ want }: Need, settled: readonly Want[]): Want[] {
  const covering = settled.filter((other) => keyOf(other) === keyOf(want));
  if (covering.length === 0) return [want];
  const quantity = want.quantity && total([want.quantity], quantitiesOf(covering));
  return quantity ? [{ ...want, quantity }] : [];
}

function statusOf(present: Want[], wanted: Want[]): Row["status"] {
  const amounts = (wants: Want[]) => new Map(wants.map((want) => [keyOf(want), want.quantity]));
  if (dequal([...amounts(present)].sort(), [...amounts(wanted)].sort())) return "listed";
  if (present.length === 0) return "new";
  return wanted.length === 0 ? "dropped" : "changed";
}

function isStaple(food: string, needs: Need[], products: Products): boolean {
  const chosen = products.get(food)?.staple;
  // "1 pepper" is a vegetable, and "pepper" a spice.
  return (
    chosen ?? (isUsualStaple(food) && !needs.some(({ want }) => dimensionIn(want) === "count"))
  );
}

/** What the week takes, against what is on the lists or was bought for it. */
export function reviewWeek(
  week: Week,
  { open, bought, products }: Shelf,
  language: Language = "en",
): Row[] {
  const needs = week.dishes.filter(week.includes).flatMap(needsOf);
  const dishes = new Map(week.dishes.map((dish) => [dish.meal.id, dish]));
  const isOfWeek = ({ mealId, date }: Want) => {
    const dish = dishes.get(mealId);
    return dish ? week.includes(dish) : date >= week.from && date <= week.to;
  };
  const listed = open.flatMap((item) => (item.wants ?? []).map((want) => ({ item, want })));
  const changeable = listed.filter(({ item, want }) => isOfWeek(want) && canChange(item, want));
  const settled = [
    ...bought.flatMap(({ wants }) => wants ?? []),
    ...listed.filter(({ item, want }) => !canChange(item, want)).map(({ want }) => want),
  ];

  // Butter for greasing needs no line of its own beside 50 g of butter.
  const wants = [...needs, ...changeable].map(({ want }) => want);
  const measured = wants.filter(({ quantity }) => quantity);
  const rowKey = (want: Want) => {
    const like = want.quantity ? want : measured.find(({ food }) => food === want.food);
    return JSON.stringify([want.food, dimensionIn(like ?? want)]);
  };

  const staples = indexProducts(products.filter(({ staple }) => staple !== undefined));
  return [...new Map(wants.map((want) => [rowKey(want), want.food ?? ""]))].map(([key, food]) => {
    const own = needs.filter(({ want }) => rowKey(want) === key);
    const present = changeable.filter(({ want }) => rowKey(want) === key);
    const wanted = own.flatMap((need) => stillWanted(need, settled));
    const onLists = present.map(({ want }) => want);
    const status = statusOf(onLists, wanted);
    const shown = {
      listed: own.map(({ want }) => want),
      dropped: onLists,
      new: wanted,
      changed: wanted,
    }[status];
    const quantity = total(quantitiesOf(shown));
    return {
      key,
      food,
      name: countedName(present[0]?.item.name ?? nameFor(own), quantity, language),
      status,
      quantity,
      mealNames: [...new Set(shown.map(({ mealName }) => mealName))],
      isStaple: status === "new" && isStaple(food, own, staples),
      present,
      wanted,
    };
  });
}

/** The name that went with the largest amount, which is the plural if there is one. */
function nameFor(needs: readonly Need[]): string {
  const amount = ({ want }: Need) => want.quantity?.amount ?? 0;
  return needs.toSorted((one, other) => amount(other) - amount(one))[0]?.name ?? "";
}
