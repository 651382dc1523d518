import { describe, expect, test } from "vitest";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Edit } from "#core/records/edit.ts";
import { create } from "#core/records/edits.ts";
import { type Kind, readRecord } from "#core/records/kind.ts";
import { erase } from "#core/records/whole-edits.ts";
import { daySchema } from "#core/time/day.ts";
import { idOf } from "#tests/support/records.ts";
import { byAisle, mealsOf, withProduct, withTitles } from "./arrange.ts";
import { FIRST_LIST_ID } from "./first-list.ts";
import { shoppingItemKind, type Want } from "./item.ts";
import { addItems, clearTicked, starItem, tickItem } from "./item-edits.ts";
import { describeLine, listAsText } from "./list-text.ts";
import { indexProducts, productKind } from "./product.ts";
import { changeProduct, forgetProduct } from "./product-edits.ts";
import { readTypedItems } from "./read-items.ts";
import { earlierProducts, matching, splitTyping } from "./suggest.ts";

/** A list that is changed only by the edits that the screen would write. */
class List {
  readonly #edits: Edit[] = [];
  #ids = 0;
  #minutes = 0;

  #read<Values extends object>(kind: Kind<Values>) {
    return [...applyInMemory(this.#edits, 0).values()]
      .filter((record) => record.kind === kind.name && !record.erased)
      .map((record) => readRecord(kind, record));
  }
  get items() {
    return this.#read(shoppingItemKind).filter(({ trashedAt }) => !trashedAt);
  }
  get products() {
    return indexProducts(this.#read(productKind));
  }
  get lines() {
    return this.items.map((item) => (item.completed ? "✓ " : "") + describeLine(item, "en"));
  }
  get suggested() {
    return earlierProducts(this.products, this.items);
  }
  now = () => new Date(++this.#minutes * 60_000).toISOString();

  write(...edits: Edit[]) {
    this.#edits.push(...edits);
    return this;
  }
  type(text: string) {
    const { items, products } = this;
    const newId = () => idOf(++this.#ids);
    const adding = { listId: FIRST_LIST_ID, items, products, now: this.now(), newId };
    return this.write(...addItems(readTypedItems(text.split("\n")), adding).edits);
  }
  clearAll() {
    this.write(...this.items.map(({ id }) => tickItem(id, true)));
    const { items } = this;
    const erasures = items.map(({ id }) => erase({ id, kind: shoppingItemKind.name }));
    return this.write(...clearTicked(items, this.now()), ...erasures);
  }
}

const want = (meal: number, mealName: string, date: string): Want => ({
  mealId: idOf(meal),
  mealName,
  date: daySchema.parse(date),
});
const names = (things: { name?: string }[]) => things.map(({ name }) => name);

describe("typing", () => {
  test.each([
    ["2 l milk, bread\n- 6 eggs", ["2 l milk", "bread", "6 eggs"]],
    ["1,5 dl mjólk, 2 msk olía", ["1.5 dl mjólk", "2 tbsp olía"]],
    ["• 2-3 cloves garlic, minced", ["2–3 cloves garlic (minced)"]],
    ["about 2 kg potatoes (floury)", ["2 kg potatoes (about, floury)"]],
    ["2 T shirts, 4 C batteries, 2 T oil", ["2 T shirts", "4 C batteries", "2 tbsp oil"]],
    ["salt to taste; 7up; <b>x</b>", ["salt (to taste)", "7up", "<b>x</b>"]],
    [" , ;\n\0", []],
  ])("%j loses no word", (text, lines) => {
    expect(new List().type(text).lines).toEqual(lines);
  });

  test("a name that is on the list gets no second row, and like adds up with like", () => {
    const list = new List()
      .type("500 g flour, milk, milk")
      .type("1 kg Flour, 2 l milk, 1 cup flour");
    expect(list.lines).toEqual(["1.5 kg flour", "2 l milk", "1 cup flour"]);
  });

  test("the singular and the plural are one thing", () => {
    expect(new List().type("2 apples").type("1 apple").lines).toEqual(["3 apples"]);
  });

  test.each([
    ["1 apple", "2 apples", "3 apples"],
    ["apple", "1 kg apples", "1 kg apples"],
    ["apples", "1 apple", "1 apple"],
    ["1 gulrót", "2 gulrætur", "3 gulrætur"],
    ["1 Apple", "2 apple", "3 Apple"],
  ])("%j and %j make %j", (first, second, line) => {
    expect(new List().type(first).type(second).lines).toEqual([line]);
  });

  test("a ticked item takes the form of the name that it is wanted again by", () => {
    const list = new List().type("3 apples");
    list.write(tickItem(idOf(1), true));
    expect(list.type("1 apple").lines).toEqual(["1 apple"]);
  });

  test("only the heading of a shared list is left out", () => {
    expect(new List().type("milk\n• bread").lines).toEqual(["milk", "bread"]);
  });

  test.each([
    ["7 up", [{ name: "7 up" }]],
    ["tea, 2 l 7 up", [{ name: "tea" }, { name: "7 up", quantity: { amount: 2, unit: "l" } }]],
    ["17 up", [{ name: "up", quantity: { amount: 17 } }]],
    ["salt, coarse; fine", [{ name: "salt, coarse; fine" }]],
  ])("a suggested name is not read again in %j", (text, items) => {
    expect(readTypedItems([text], ["up", "7 up", "salt, coarse; fine"])).toEqual(items);
  });

  test("another note or another word is another thing", () => {
    const list = new List().type("1 onion, pepper").type("1 onion, diced, peppers");
    expect(list.lines).toEqual(["1 onion", "pepper", "1 onion (diced)", "peppers"]);
  });

  test("a ticked item is wanted again, in the new quantity alone", () => {
    const list = new List().type("2 l milk").write(tickItem(idOf(1), true));
    expect(list.type("1 l milk").lines).toEqual(["1 l milk"]);
  });

  test.each([true, undefined])(
    "an item that a meal wants is left alone (ticked: %s)",
    (completed) => {
      const values = { name: "milk", completed, wants: [want(7, "Porridge", "2026-03-05")] };
      const list = new List().write(create(shoppingItemKind, idOf(50), values)).type("1 l milk");
      expect(list.items).toMatchObject([JSON.parse(JSON.stringify(values)), { name: "milk" }]);
      expect(list.items[0]?.quantity).toBeUndefined();
    },
  );
});

describe("suggestions", () => {
  test("they outlast erased items, with favourites first and then the latest", () => {
    const list = new List().type("coffee, tea");
    list.write(...starItem({ id: idOf(2), name: "tea" }, true)).clearAll();
    expect(names(list.type("2 l léttmjólk").clearAll().suggested)).toEqual([
      "tea",
      "léttmjólk",
      "coffee",
    ]);
    expect(names(matching(list.suggested, "MJOL"))).toEqual(["léttmjólk"]);
    expect(list.type("tea").items).toMatchObject([{ favorite: true }]);
    expect(names(list.suggested)).toEqual(["léttmjólk", "coffee"]);
  });

  test("what a guest or the plan added is remembered when it is cleared", () => {
    const list = new List().write(create(shoppingItemKind, idOf(50), { name: "dill" }));
    expect(names(list.clearAll().suggested)).toEqual(["dill"]);
  });

  test("a forgotten name is gone, but a staple stays a staple", () => {
    const list = new List().type("mlik, salt").clearAll();
    list.write(changeProduct("salt", { staple: true })).write(...list.suggested.map(forgetProduct));
    expect(list.suggested).toEqual([]);
    expect([...list.products.values()]).toMatchObject([{ name: "salt", staple: true }]);
  });

  test.each([
    ["", "", ""],
    ["mi", "", "mi"],
    ["bread, 1,5 l mj", "bread, 1,5 l ", "mj"],
    ["eggs\n2 kg ", "eggs\n2 kg ", ""],
    ["bread, ", "bread, ", ""],
    ["oat m", "", "oat m"],
  ])("completing %j keeps %j", (text, before, partial) => {
    const split = splitTyping(text);
    expect(split).toEqual({ before, partial });
  });
});

describe("showing", () => {
  const groups = ({ items, products }: List) =>
    byAisle(
      items.map((item) => withProduct(item, products)),
      "groceries",
    ).map(({ aisle, lines }) => `${aisle}: ${names(lines).join(" ")}`);

  test("a tick moves nothing, and a corrected aisle holds for the next item of that name", () => {
    const list = new List().type("gizmo, milk, pears, apples");
    const before = ["produce: pears apples", "dairy: milk", "other: gizmo"];
    expect(groups(list.write(tickItem(idOf(3), true)))).toEqual(before);

    list.write(changeProduct("gizmo", { aisle: "pets" })).clearAll();
    expect(groups(list.type("2 Gizmos"))).toEqual(["pets: Gizmos"]);
  });

  test("an unknown word or aisle goes with its list's category", () => {
    const lines = [{ id: idOf(1), name: "gizmo", aisle: "from-a-later-version" }];
    expect(byAisle(lines, "clothes")).toEqual([{ aisle: "clothes", lines }]);
  });

  test("the text has what is left, and can be pasted into another list", () => {
    const list = new List().type("1,5 l milk, bread, 2 cloves garlic, minced");
    const text = listAsText("Today", list.write(tickItem(idOf(2), true)).items, "groceries", "is");
    expect(text).toBe("Today:\n• 2 rif garlic (minced)\n• 1,5 l milk");
    expect(new List().type(text).lines).toEqual(["2 cloves garlic (minced)", "1.5 l milk"]);
  });

  test("the first list leads, and lists of one name can be told apart", () => {
    const lists = [
      { id: idOf(2), name: " " },
      { id: idOf(1), name: "IKEA" },
      { id: FIRST_LIST_ID },
    ];
    expect(withTitles(lists, "List").map(({ title }) => title)).toEqual(["List", "IKEA", "List 2"]);
  });

  test("each meal is named once, the soonest first", () => {
    const [soup, pie] = [want(1, "Soup", "2026-03-07"), want(2, "Pie", "2026-03-05")];
    expect(mealsOf({ wants: [soup, pie, soup] })).toEqual([pie, soup]);
  });
});
