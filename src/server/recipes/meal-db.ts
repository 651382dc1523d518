import { isWithinLimits, type RecipeDraft } from "#core/recipes/draft-schema.ts";
import { type MealDbMeal, mealsIn, toDraft, toHit } from "#core/recipes/meal-db.ts";
import type { MealDbHit } from "#core/recipes/protocol.ts";
import { parseJson } from "#core/text/parse-json.ts";
import type { Config } from "#server/platform/config.ts";
import { fetchOutside } from "#server/platform/fetching/fetch-outside.ts";
import { refusal } from "./refusals.ts";

const MAX_ANSWER_BYTES = 5 * 1024 * 1024;
const MAX_HITS = 25;
const PATIENCE_MS = 8000;

type Settings = Pick<Config, "MEALDB_KEY" | "MEALDB_URL" | "PRIVATE_FETCH_HOSTS">;

/** The key is part of each address, so nothing here may log one or put it in an error. */
export function mealDb(config: Settings, patienceMs = PATIENCE_MS) {
  async function ask(script: string, query: Record<string, string>): Promise<MealDbMeal[]> {
    if (!config.MEALDB_KEY) throw refusal("meal-db-off");
    const key = encodeURIComponent(config.MEALDB_KEY);
    const fetched = await fetchOutside(config, {
      address: `${config.MEALDB_URL}/${key}/${script}?${new URLSearchParams(query)}`,
      accept: "application/json",
      maxBytes: MAX_ANSWER_BYTES,
      patienceMs,
    });
    if (fetched.status === "failed" && fetched.isBusy) throw refusal("meal-db-busy");
    if (fetched.status === "failed" && fetched.problem === "timed-out") {
      throw refusal("meal-db-slow");
    }
    const meals = fetched.status === "fetched" ? mealsIn(parseJson(fetched.bytes)) : undefined;
    if (!meals) throw refusal("meal-db-failed");
    return meals;
  }

  return {
    /** By name, and then by ingredient. */
    async search(query: string): Promise<MealDbHit[]> {
      const found = await Promise.all([
        ask("search.php", { s: query }),
        ask("filter.php", { i: query.replace(/\s+/g, "_") }),
      ]);
      const byId = new Map(found.flat().map((meal) => [meal.idMeal, toHit(meal)]));
      return [...byId.values()].slice(0, MAX_HITS);
    },

    async lookUp(id: string): Promise<RecipeDraft> {
      const [meal] = await ask("lookup.php", { i: id });
      if (!meal) throw refusal("meal-db-missing");
      const draft = toDraft(meal);
      if (!isWithinLimits(draft)) throw refusal("recipe-too-long");
      return draft;
    },
  };
}
