import fc from "fast-check";
import { expect, test } from "vitest";
import { readQuantity } from "#core/food/read-quantity.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import { type ShoppingItemValues, shoppingItemKind } from "#core/shopping/item.ts";
import { productId, productKind } from "#core/shopping/product.ts";
import { describeItem, dinner, dishesIn, mealIdOf } from "#tests/support/kitchen.ts";
import { Notebook, planned } from "#tests/support/notebook.ts";
import { idOf } from "#tests/support/records.ts";
import { followMeals } from "./follow.ts";
import { listEdits } from "./list-edits.ts";
import { plannedMealKind } from "./planned-meal.ts";
import { reviewWeek, type Week } from "./review.ts";

const WEEK = { from: planned("03-02").date, to: planned("03-08").date };
const LIST = idOf(1);

class Shopper {
  readonly notebook = new Notebook();
  includes: Week["includes"] = () => true;

  constructor(...edits: Edit[][]) {
    this.write(...edits.flat());
  }

  write(...edits: Edit[]) {
    return this.notebook.write(0, edits);
  }

  get shelf() {
    const stored = [...this.notebook.records.values()];
    const records = new RecordSet(stored);
    return {
      open: records.items(shoppingItemKind).filter(({ completed }) => !completed),
      bought: stored.map((each) => readRecord(shoppingItemKind, each)).filter((it) => it.completed),
      products: records.items(productKind),
    };
  }

  get rows() {
    const dishes = dishesIn(this.notebook.records.values(), WEEK);
    return reviewWeek({ ...WEEK, dishes, includes: this.includes }, this.shelf);
  }

  /** Accepts the review as it is offered, and returns the records that changed. */
  add() {
    const chosen = this.rows.filter(({ status, isStaple }) => status !== "listed" && !isStaple);
    return this.write(...listEdits(chosen, { listId: LIST, from: WEEK.from }, this.shelf));
  }

  get list() {
    return this.shelf.open.map(describeItem).sort();
  }

  item(name: string) {
    const found = this.shelf.open.find((item) => item.name === name);
    if (!found) throw new Error(`${name} is not on the list`);
    return { ...found, kind: shoppingItemKind.name };
  }

  change(name: string, values: ShoppingItemValues) {
    this.write(put(shoppingItemKind, this.item(name).id, values));
  }
}

const BREAD = dinner("Bread", "03-03", "500 g flour, 3 dl milk, 1 egg, salt");
const CAKE = dinner("Cake", "03-05", "1 kg Flour, 100 g milk, 2 eggs, 1 pepper");
const typed = (number: number, name: string, amount = "") =>
  create(shoppingItemKind, idOf(number), { parentId: LIST, name, quantity: readQuantity(amount) });
const serve = (name: string, servings: number) =>
  put(plannedMealKind, mealIdOf(name), { servings, baseServings: 2 });
const cancel = (name: string) => trash({ id: mealIdOf(name), kind: plannedMealKind.name });

test("like is summed with like, never volume with weight, and each item knows its meals", () => {
  const me = new Shopper(BREAD, CAKE);
  me.add();
  expect(me.list).toEqual(["1 pepper", "1.5 kg flour", "100 g milk", "3 dl milk", "3 eggs"]);
  expect(me.item("flour").wants).toMatchObject([
    { mealName: "Bread", date: "2026-03-03", quantity: { amount: 500, unit: "g" } },
    { mealName: "Cake", date: "2026-03-05", quantity: { amount: 1, unit: "kg" } },
  ]);
});

test("an item of one takes the plural when the plan adds to it", () => {
  const me = new Shopper(dinner("Soup", "03-03", "1 onion, 2 kiwis"), [typed(2, "kiwi", "1")]);
  me.add();
  me.write(...dinner("Stew", "03-04", "1 onion"));
  me.add();
  expect(me.list).toEqual(["2 onions", "3 kiwis"]);
});

test("what has no amount joins the same food, and a heading is not bought", () => {
  const me = new Shopper(dinner("Pie", "03-03", "For the tin:\nbutter\n50 g butter\n25 g butter"));
  me.add();
  expect(me.list).toEqual(["75 g butter"]);
});

test("the member's staples are left out, and salt is bought by one who asks for it", () => {
  const me = new Shopper(BREAD, [
    put(productKind, productId("Eggs"), { name: "Eggs", staple: true }),
    put(productKind, productId("salt"), { name: "salt", staple: false }),
  ]);
  me.add();
  expect(me.list).toEqual(["3 dl milk", "500 g flour", "salt"]);
});

test("adding again adds nothing, even after renaming, ticking and clearing", () => {
  const me = new Shopper(BREAD, CAKE);
  me.add();
  expect(me.add()).toEqual([]);
  const flour = me.item("flour");
  me.change("eggs", { name: "free-range eggs", quantity: readQuantity("1 box") });
  me.change("flour", { completed: true });
  me.write(trash(flour));
  expect(me.add()).toEqual([]);
});

test("two devices that add the same week write the same items", () => {
  const [one, other] = [new Shopper(BREAD, CAKE), new Shopper(CAKE, BREAD)];
  const ids = (shopper: Shopper) => shopper.add().map(({ id }) => id);
  expect(ids(one).sort()).toEqual(ids(other).sort());
});

test("it adds to what was typed, and gives that back when the meal is dropped", () => {
  const me = new Shopper(BREAD, [
    typed(2, "Milk", "1 l"),
    typed(3, "eggs"),
    typed(4, "flour", "1 bag"),
  ]);
  me.add();
  expect(me.list).toEqual(["1 bag flour", "1 eggs", "1.3 l Milk", "500 g flour"]);
  me.write(cancel("Bread"));
  me.add();
  expect(me.list).toEqual(["1 bag flour", "1 l Milk", "eggs"]);
});

test("more servings add only the difference to what has been bought", () => {
  const me = new Shopper(BREAD);
  me.add();
  me.change("flour", { completed: true });
  me.write(serve("Bread", 3));
  expect(me.rows.map(({ status }) => status)).toEqual(["new", "changed", "changed", "new"]);
  me.add();
  expect(me.list).toEqual(["1½ egg", "250 g flour", "4.5 dl milk"]);
  expect(me.shelf.bought.map(describeItem)).toEqual(["500 g flour"]);
});

test("a meal that is not shopped for, and another week's, keep what they have listed", () => {
  const me = new Shopper(BREAD, CAKE);
  me.add();
  const nextWeek = { mealId: idOf(9), mealName: "Stew", date: planned("03-10").date, food: "leek" };
  me.write(typed(2, "leek"), put(shoppingItemKind, idOf(2), { wants: [nextWeek] }));
  me.includes = ({ meal }) => meal.mealName === "Cake";
  expect(me.add()).toEqual([]);
});

test("however the plan changed between addings, the list is that of the last plan", () => {
  const meals = { Bread: BREAD, Cake: CAKE, Sauce: dinner("Sauce", "03-06", "2 msk milk, flour") };
  const name = fc.constantFrom("Bread", "Cake", "Sauce");
  const step = fc.oneof(
    name.map((meal) => meals[meal]),
    name.map((meal) => [cancel(meal)]),
    fc.tuple(name, fc.integer({ min: 1, max: 7 })).map((pair) => [serve(...pair)]),
  );
  const amounts = (shopper: Shopper) =>
    shopper.shelf.open
      .map(({ name = "", quantity }) => {
        const size = { kg: 1000, l: 1000, dl: 100, tbsp: 15 }[String(quantity?.unit)] ?? 1;
        return `${name.toLowerCase().slice(0, 3)} ${((quantity?.amount ?? 0) * size).toFixed(2)}`;
      })
      .sort();

  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const [often, once] = [new Shopper(), new Shopper(...steps)];
      for (const edits of steps) {
        often.write(...edits);
        often.add();
      }
      once.add();
      expect(amounts(often)).toEqual(amounts(once));
      expect(often.add()).toEqual([]);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test("water, salt and pepper are staples however they are described", () => {
  const usual =
    "Salt & pepper, sea salt, ground black pepper, smá salt, warm water, 2 dl kalt vatn";
  const me = new Shopper(dinner("Soup", "03-03", `${usual}, rose water, hot pepper, garlic salt`));
  me.add();
  expect(me.list).toEqual(["garlic salt", "hot pepper", "rose water"]);
});

test("one onion for each of three meals is three onions", () => {
  const me = new Shopper(...["A", "B", "C"].map((name) => dinner(name, "03-03", "1 onion")));
  me.add();
  expect(me.list).toEqual(["3 onions"]);
});

test("an item follows a meal that is renamed and moved, which next week still needs it", () => {
  const me = new Shopper(BREAD);
  const follow = () =>
    followMeals(
      me.shelf.open,
      new RecordSet([...me.notebook.records.values()]).items(plannedMealKind),
    );
  me.add();
  expect(follow()).toEqual([]);
  me.write(put(plannedMealKind, mealIdOf("Bread"), { mealName: "Buns", when: planned("03-10") }));
  me.write(...follow());
  expect(me.item("flour").wants).toMatchObject([{ mealName: "Buns", date: "2026-03-10" }]);
  expect([me.rows, follow()]).toEqual([[], []]);
});
