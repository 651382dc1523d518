import { MEAL_TYPES } from "#core/food/meal-type.ts";
import { MAX_NUTRIENT, type Nutrient, type Nutrients } from "#core/food/nutrients.ts";
import { mealTypeAt } from "#core/food-diary/log.ts";
import { type MealValues, mealKind } from "#core/food-diary/meal.ts";
import { readMoment, settleOrder } from "#core/imports/tables/read-date.ts";
import { decimalMarkOf, readNumber } from "#core/imports/tables/read-number.ts";
import type { Row } from "#core/imports/tables/read-table.ts";
import { readTime } from "#core/imports/tables/read-time.ts";
import { keyMaker, noteOf, type TableFormat } from "#core/imports/tables/table.ts";
import type { Edit } from "#core/records/edit.ts";
import { importRow } from "#core/records/import-row.ts";
import { fold } from "#core/text/fold.ts";
import { fits } from "./fits.ts";

const COLUMNS: [column: string, nutrient: Nutrient, factor: number][] = [
  ["Energy (kJ)", "calories", 1 / 4.184],
  ["Energy (kcal)", "calories", 1],
  ["Protein (g)", "protein", 1],
  ["Carbs (g)", "carbs", 1],
  ["Fat (g)", "fat", 1],
];

const BLANK = /^(|-|–|n\/a)$/i;

/** Undefined if a cell is no number. A blank one is unknown. */
function nutrientsIn(row: Row, mark: string | undefined): Nutrients | undefined {
  const nutrients: Nutrients = {};
  for (const [column, nutrient, factor] of COLUMNS.filter(([name]) => !BLANK.test(row.get(name)))) {
    const value = readNumber(row.get(column), mark);
    if (value === undefined || value * factor > MAX_NUTRIENT) return undefined;
    nutrients[nutrient] = value * factor;
  }
  return nutrients;
}

/** "600.00 g" or "1.00 full recipe". What has no size that can be read is all unit. */
function servingOf(amount: string, mark: string | undefined): MealValues["serving"] {
  const [, size = "", servingUnit] = /^([\d.,]+)(?![\d.,/]| \d+\/)\s*(.*)$/s.exec(amount) ?? [];
  // A spreadsheet leaves this text alone, with the decimal point that Cronometer wrote.
  const servingSize = readNumber(size, size.includes(".") ? "." : mark);
  if (servingSize) return { servingSize, ...(servingUnit && { servingUnit }) };
  return amount ? { servingUnit: amount } : undefined;
}

export const cronometer: TableFormat = {
  name: "cronometer",
  needs: ["Day", "Food Name"],
  alsoHas: ["Group", "Amount", "Energy (kcal)"],

  async read({ rows, skip, advance, pause }, { dateOrder }) {
    const hints = await settleOrder(
      rows.map((row) => ({ text: row.get("Day") })),
      dateOrder,
      pause,
    );
    if ("ambiguous" in hints) return { problem: "ambiguous-dates", value: hints.ambiguous };
    const mark = decimalMarkOf(rows.flatMap((row) => COLUMNS.map(([column]) => row.get(column))));

    const edits: Edit[] = [];
    const keyOf = keyMaker();
    for (const [index, row] of rows.entries()) {
      await advance(index);
      const [food, group, amount] = [row.get("Food Name"), row.get("Group"), row.get("Amount")];
      const [date, time] = [readMoment(row.get("Day"), hints)?.date, readTime(row.get("Time"))];
      if (!date || (!time && row.get("Time"))) {
        skip(row, "bad-day", food);
        continue;
      }

      const groupKey = fold(group.normalize("NFKC")).replace(/\.$/, "");
      const key = keyOf("cronometer", date, groupKey, food.toLowerCase());
      const nutrients = nutrientsIn(row, mark);
      const named = MEAL_TYPES.find((type) => groupKey.replace(/s$/, "") === type);
      const notes = named || groupKey === "uncategorized" ? "" : noteOf(["Group", group]);
      if (!food) skip(row, "no-title");
      else if (!nutrients) skip(row, "bad-number", food);
      else if (!fits(notes, food, amount)) skip(row, "too-long");
      else {
        const mealType = named ?? (time ? mealTypeAt(time) : "snack");
        const [when, serving] = [{ date, ...(time && { time }) }, servingOf(amount, mark)];
        edits.push(
          importRow(mealKind, key, { food, mealType, when, serving, notes, ...nutrients }),
        );
      }
    }
    return { edits };
  },
};
