import type { Language } from "#core/settings/language.ts";
import { fold } from "#core/text/fold.ts";

/** The singular, the plural, and then other spellings. */
type Names = Record<Language, string>;

export interface Unit extends Names {
  /** A unit without one, such as a can, adds up only with itself. */
  measure?: { of: "weight" | "volume"; size: number; isMetric?: boolean };
}

const weight = (grams: number, isMetric = false) =>
  ({ of: "weight", size: grams, isMetric }) as const;
const volume = (millilitres: number, isMetric = false) =>
  ({ of: "volume", size: millilitres, isMetric }) as const;

/** The keys are stored. Spoons, cups and fluid ounces have the sizes used on US food labels. */
export const UNITS = {
  g: { en: "g g gr gram grams gramme grammes", is: "g g gramm grömm", measure: weight(1, true) },
  kg: {
    en: "kg kg kgs kilo kilos kilogram kilograms",
    is: "kg kg kíló kílógramm kílógrömm",
    measure: weight(1000, true),
  },
  oz: { en: "oz oz ounce ounces", is: "únsa únsur", measure: weight(28.349523125) },
  lb: { en: "lb lb lbs pound pounds", is: "pund pund", measure: weight(453.59237) },
  ml: {
    en: "ml ml millilitre millilitres milliliter milliliters",
    is: "ml ml millilítri millilítrar",
    measure: volume(1, true),
  },
  cl: { en: "cl cl", is: "cl cl", measure: volume(10, true) },
  dl: {
    en: "dl dl decilitre decilitres deciliter deciliters",
    is: "dl dl desilítri desilítrar desilítra",
    measure: volume(100, true),
  },
  l: {
    en: "l l ltr litre litres liter liters",
    is: "l l lítri lítrar lítra",
    measure: volume(1000, true),
  },
  tsp: {
    en: "tsp tsp tsps teaspoon teaspoons",
    is: "tsk tsk tesk teskeið teskeiðar",
    measure: volume(5),
  },
  tbsp: {
    en: "tbsp tbsp tbsps tbs tbls tblsp tablespoon tablespoons",
    is: "msk msk matsk mtsk matskeið matskeiðar",
    measure: volume(15),
  },
  floz: { en: "fl_oz fl_oz floz", is: "fl_oz fl_oz", measure: volume(30) },
  cup: { en: "cup cups c", is: "bolli bollar bolla", measure: volume(240) },
  // A British pint is a fifth larger than an American one, so it is never converted.
  pint: { en: "pint pints", is: "pint pint" },
  quart: { en: "quart quarts qt", is: "quart quart" },
  bag: { en: "bag bags", is: "poki pokar poka" },
  bottle: { en: "bottle bottles", is: "flaska flöskur flösku" },
  box: { en: "box boxes", is: "askja öskjur kassi kassar" },
  bunch: { en: "bunch bunches", is: "búnt búnt knippi" },
  can: { en: "can cans tin tins", is: "dós dósir ds" },
  carton: { en: "carton cartons", is: "ferna fernur fernu" },
  clove: { en: "clove cloves", is: "rif rif geiri geirar" },
  dash: { en: "dash dashes splash", is: "skvetta skvettur" },
  handful: { en: "handful handfuls", is: "lúka lúkur handfylli" },
  head: { en: "head heads", is: "haus hausar" },
  jar: { en: "jar jars", is: "krukka krukkur krukku" },
  pack: { en: "pack packs packet packets package packages pkg", is: "pakki pakkar pakka pk" },
  peli: { en: "peli pelis", is: "peli pelar pela" },
  pinch: { en: "pinch pinches", is: "klípa klípur hnífsoddur" },
  sachet: { en: "sachet sachets", is: "bréf bréf" },
  slice: { en: "slice slices", is: "sneið sneiðar" },
  sprig: { en: "sprig sprigs", is: "grein greinar" },
  stalk: { en: "stalk stalks", is: "stilkur stilkar" },
  stick: { en: "stick sticks", is: "stöng stangir" },
} satisfies Record<string, Unit>;

const CONTAINERS = new Set<string | undefined>(
  "bag bottle box can carton jar pack peli sachet".split(" "),
);

const BY_KEY = new Map<string | undefined, Unit>(Object.entries(UNITS));
const BY_SPELLING = new Map(
  Object.entries(UNITS).flatMap(([key, { en, is }]) =>
    `${en} ${is}`.split(" ").map((name) => [fold(name), key] as const),
  ),
);

/** Undefined for a plain count, and for a unit of a later version. */
export function findUnit(key: string | undefined): Unit | undefined {
  return BY_KEY.get(key);
}

/** Its size does not change with their number. */
export function isContainer(key: string | undefined): boolean {
  return CONTAINERS.has(key);
}

export function isMeasure({ unit }: { unit?: string | undefined }): boolean {
  return findUnit(unit)?.measure !== undefined;
}

/** The key of the unit that a word names. In a recipe, T is a tablespoon and t a teaspoon. */
export function unitNamed(word: string): string | undefined {
  if (word === "T" || word === "t") return word === "T" ? "tbsp" : "tsp";
  return BY_SPELLING.get(fold(word));
}

export function unitName(key: string, language: Language, isPlural: boolean): string {
  return findUnit(key)?.[language].split(" ")[Number(isPlural)]?.replace("_", " ") ?? key;
}
