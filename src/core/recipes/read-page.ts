import { withoutBullet } from "#core/food/bullet.ts";
import { nutrientsOf } from "#core/food/nutrients.ts";
import { splitListed } from "#core/food/read-ingredient.ts";
import { readQuantity } from "#core/food/read-quantity.ts";
import { parseJson } from "#core/text/parse-json.ts";
import { isWithinLimits, RECIPE_LIMITS, type RecipeDraft } from "./draft-schema.ts";
import { linkedDataIn, plainLines } from "./html.ts";
import { numbered } from "./method.ts";
import { HUNDRED_GRAMS, readMinutes, readNutrient, readServings } from "./read-facts.ts";
import { cookingMinutesSchema } from "./recipe.ts";

type Node = Record<string, unknown>;

/** Beyond any real page. They keep an odd one from overflowing the stack or holding the server. */
const MAX_DEPTH = 20;
const MAX_RECIPES = 30;
const MAX_FACT = 200;
const MAX_VALUES = 50_000;

/** The UN/CEFACT codes that a `unitCode` holds. */
const UNIT_CODES = new Map(
  Object.entries({
    GRM: "g",
    KGM: "kg",
    MLT: "ml",
    DLT: "dl",
    LTR: "l",
    ONZ: "oz",
    LBR: "lb",
    G21: "cup",
    G24: "tbsp",
    G25: "tsp",
    C62: "",
    H87: "",
  }),
);

const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const listOf = (value: unknown): unknown[] => [value].flat(MAX_DEPTH);

function parse(script: string): unknown {
  const json = script
    .trim()
    .replace(/^(<!--|(\/\/|\/\*)?\s?<!\[CDATA\[(\s?\*\/)?)/, "")
    .replace(/(-->|(\/\/|\/\*)?\s?\]\]>(\s?\*\/)?|;)$/, "");
  let isInString = false;
  // Sites write raw line breaks and tabs inside strings, which JSON forbids.
  const escaped = json.replace(/\\["\\]|"|\p{Control}/gu, (found) => {
    if (found === '"') isInString = !isInString;
    if (found === '"' || found.length > 1) return found;
    return isInString ? JSON.stringify(found).slice(1, -1) : " ";
  });
  return parseJson(escaped);
}

function hasType(node: Node, type: string): boolean {
  return listOf(node["@type"]).some(
    (name) => typeof name === "string" && name.split(/[/:]/).at(-1)?.toLowerCase() === type,
  );
}

function recipesIn(value: unknown, depth = 0): Node[] {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  if (isNode(value) && hasType(value, "recipe")) return [value];
  return Object.values(value).flatMap((inner) => recipesIn(inner, depth + 1));
}

function sizeOf(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH * MAX_DEPTH) return 1;
  return Object.values(value).reduce<number>((sum, inner) => sum + sizeOf(inner, depth + 1), 1);
}

const textOf = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** A `PropertyValue` or a `QuantitativeValue` holds an amount, its unit and its name apart. */
function amountOf({ value, unitText, unitCode, name }: Node): string {
  const [amount, code] = [textOf(value), textOf(unitCode)];
  if (amount.length > MAX_FACT || !readQuantity(amount)) return amount;
  return [amount, textOf(unitText) || (UNIT_CODES.get(code) ?? code), textOf(name)].join(" ");
}

/** Of a text, a number, a list of them, or a node that stands for one. */
function linesOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => {
    const text = isNode(item)
      ? [item.text, item["@value"], amountOf(item), item.name].find(Boolean)
      : item;
    return plainLines(textOf(text));
  });
}

function firstOf<Value>(value: unknown, read: (text: string) => Value | undefined) {
  return linesOf(value)
    .slice(0, MAX_DEPTH)
    .map((line) => read(line.slice(0, MAX_FACT)))
    .find((reading) => reading !== undefined);
}

function ingredientsOf(value: unknown): string[] {
  const lines = linesOf(value).flatMap((line) => withoutBullet(line) || []);
  const isAllInOne =
    typeof value === "string" && lines.length === 1 && value.length <= RECIPE_LIMITS.line;
  return isAllInOne ? splitListed(lines.join("")) : lines;
}

function stepsOf(value: unknown, depth = 0): string[] {
  return listOf(value).flatMap((item) => {
    const hasParts = isNode(item) && item.itemListElement && depth < MAX_DEPTH;
    return hasParts ? stepsOf(item.itemListElement, depth + 1) : linesOf(item);
  });
}

/** Each section under its name, and each run of loose steps, is numbered by itself. */
function methodOf(value: unknown): string {
  const blocks: { heading?: string; steps: string[] }[] = [];
  for (const item of listOf(value)) {
    const isSection = isNode(item) && hasType(item, "howtosection");
    const heading = isSection && item.itemListElement ? linesOf(item.name).join(" ") : undefined;
    const last = blocks.at(-1);
    const isLoose = heading === undefined && last && last.heading === undefined;
    if (isLoose) for (const step of stepsOf(item)) last.steps.push(step);
    else blocks.push({ heading, steps: stepsOf(item) });
  }
  return blocks
    .map(({ heading, steps }) => [heading, numbered(steps)].filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

function minutesOf({ totalTime, prepTime, cookTime }: Node): number | undefined {
  const [whole, before = 0, during = 0] = [totalTime, prepTime, cookTime].map((time) =>
    firstOf(time, readMinutes),
  );
  return whole ?? cookingMinutesSchema.safeParse(before + during).data;
}

/** Sites repeat a yield's number alone, as in ["500", "500 g"], so the one with words decides. */
function servingsOf(value: unknown): number | undefined {
  const lines = linesOf(value).slice(0, MAX_DEPTH);
  const isRepeat = (line: string) =>
    /^\d+$/.test(line) &&
    lines.some(
      (other) => other !== line && /\d+/.exec(other)?.[0] === line && !/serv/i.test(other),
    );
  return firstOf(
    lines.filter((line) => !isRepeat(line)),
    readServings,
  );
}

function toDraft(node: Node): RecipeDraft {
  const [nutrition = {}] = listOf(node.nutrition)
    .filter(isNode)
    .filter(({ servingSize }) => !HUNDRED_GRAMS.test(linesOf(servingSize).join(" ")));
  const grams = (value: unknown) => firstOf(value, (text) => readNutrient(text, false));
  return {
    name: linesOf(node.name ?? node.headline)[0] ?? "",
    servings: servingsOf(node.recipeYield),
    minutes: minutesOf(node),
    ingredients: ingredientsOf(node.recipeIngredient ?? node.ingredients),
    method: methodOf(node.recipeInstructions),
    nutrients: nutrientsOf({
      calories: firstOf(nutrition.calories, (text) => readNutrient(text, true)),
      protein: grams(nutrition.proteinContent),
      carbs: grams(nutrition.carbohydrateContent),
      fat: grams(nutrition.fatContent),
    }),
  };
}

/** A page's schema.org recipe. Those that it only mentions have no ingredients or method. */
export function readRecipePage(html: string): RecipeDraft | "too-long" | undefined {
  const nodes = recipesIn(linkedDataIn(html).map(parse)).slice(0, MAX_RECIPES);
  const wanted = nodes.map(({ review, comment, video, image, ...rest }) => rest);
  if (sizeOf(wanted) > MAX_VALUES) return "too-long";

  const drafts = wanted.map(toDraft);
  const draft =
    drafts.find(({ ingredients }) => ingredients.length > 0) ?? drafts.find(({ method }) => method);
  return draft && !isWithinLimits(draft) ? "too-long" : draft;
}
