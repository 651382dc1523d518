import { expect, test } from "vitest";
import { plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import { recipeKind } from "#core/recipes/recipe.ts";
import { create, put } from "#core/records/edits.ts";
import { planned } from "#tests/support/notebook.ts";
import { Planner } from "#tests/support/planner.ts";
import { idOf } from "#tests/support/records.ts";
import { dayPlanKind } from "./day-plan.ts";
import { easiestDinner, giveDinnerBack, takeDinner } from "./easy-dinner.ts";

const today = planned("03-05").date;
const PESTO = { id: idOf(50), name: "Pesto", minutes: 12 };
const STARTERS = [
  { recipe: PESTO, draft: { name: "Pesto", ingredients: [], method: "", nutrients: {} } },
];

const meal = (number: number, name: string, minutes: number, clock: string, type = "dinner") => [
  create(recipeKind, idOf(number + 10), { name, minutes }),
  create(plannedMealKind, idOf(number), {
    mealName: name,
    mealType: type,
    when: planned(clock),
    recipeId: idOf(number + 10),
  }),
];
const mealsOf = ({ records }: Planner, isEaten = false) =>
  records
    .items(plannedMealKind)
    .map((meal) => ({ meal, recipe: records.item(recipeKind, meal.recipeId ?? ""), isEaten }));
const week = (me: Planner) =>
  mealsOf(me).map(
    ({ meal: { mealName, when } }) => `${mealName} ${when?.date.slice(5)} ${when?.time}`,
  );

function taken(): Planner {
  const me = new Planner(
    ...meal(1, "Roast", 90, "03-05 18:30"),
    ...meal(2, "Cod", 30, "03-06 19:00"),
  );
  return me.write(...takeDinner(PESTO, mealsOf(me), today));
}
const undo = (me: Planner, isEaten = false) =>
  me.write(...giveDinnerBack(me.records.items(dayPlanKind)[0] ?? {}, mealsOf(me, isEaten), today));

test.each([
  [meal(1, "Roast", 90, "03-05"), { is: "offered", recipe: PESTO }],
  [meal(1, "Porridge", 5, "03-01", "breakfast"), { is: "offered", recipe: PESTO }],
  [meal(1, "Omelette", 20, "03-01"), { is: "offered", recipe: { name: "Omelette" } }],
  [meal(1, "Omelette", 20, "03-05"), { is: "easy" }],
])("the offer is the quickest dinner, with a known one ahead of a starter: %#", (edits, dinner) => {
  expect(easiestDinner(mealsOf(new Planner(...edits)), STARTERS, today)).toMatchObject(dinner);
});

test("nothing is offered once dinner is eaten or chosen", () => {
  expect(easiestDinner(mealsOf(taken(), true), STARTERS, today)).toEqual({ is: "eaten" });
  expect(easiestDinner(mealsOf(taken()), STARTERS, today)?.is).toBe("easy");
});

test("tonight's dinner makes way to the first free evening, and the undo brings it back", () => {
  const me = taken();
  expect(week(me)).toEqual(["Roast 03-07 18:30", "Cod 03-06 19:00", "Pesto 03-05 18:30"]);
  expect(week(undo(me))).toEqual(["Roast 03-05 18:30", "Cod 03-06 19:00"]);
});

test("the undo leaves a dinner that was eaten, or moved since", () => {
  expect(week(undo(taken(), true))).toEqual(week(taken()));
  const me = taken().write(put(plannedMealKind, idOf(1), { when: planned("03-10 18:30") }));
  expect(week(undo(me))).toEqual(["Roast 03-10 18:30", "Cod 03-06 19:00"]);
});
