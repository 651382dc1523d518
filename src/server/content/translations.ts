import { inArray } from "drizzle-orm";
import type { TextEdit, Translation } from "#core/admin/content.ts";
import type { Overrides } from "#core/content/protocol.ts";
import { placeholderProblem } from "#core/content/texts.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { textOverrides } from "./tables.ts";

const loadBuiltIn = async () => (await import("./built-in-texts.ts")).BUILT_IN_TEXTS;

export async function readOverrides(db: Db): Promise<Overrides> {
  const rows = await db.select().from(textOverrides).orderBy(textOverrides.key);
  const textsIn = (language: string) =>
    Object.fromEntries(
      rows.filter((row) => row.language === language).map(({ key, text }) => [key, text]),
    );
  return { en: textsIn("en"), is: textsIn("is") };
}

export async function readTranslations(db: Db): Promise<Translation[]> {
  const [own, overrides] = [await loadBuiltIn(), await readOverrides(db)];
  const [en, is] = [new Map(Object.entries(overrides.en)), new Map(Object.entries(overrides.is))];
  return [...new Set([...own.keys(), ...en.keys(), ...is.keys()])].map((key) => {
    const builtIn = own.get(key) ?? null;
    const shown = { en: en.get(key) ?? builtIn?.en ?? "", is: is.get(key) ?? builtIn?.is ?? "" };
    return { key, builtIn, shown, isEdited: en.has(key) || is.has(key) };
  });
}

/** All of them or none. A language that is left as it was follows later versions of the app. */
export async function storeTranslations(db: Db, edits: TextEdit[]): Promise<void> {
  const own = await loadBuiltIn();
  const latest = new Map(edits.map((edit) => [edit.key, edit]));
  const rows = [...latest.values()].flatMap(({ key, ...texts }) =>
    LANGUAGES.flatMap((language) => {
      const [text, builtIn] = [texts[language], own.get(key)?.[language]];
      const fault = builtIn !== undefined && placeholderProblem(builtIn, text);
      if (fault) {
        const verb = fault.problem === "placeholder-lost" ? "has to keep" : "has no";
        throw new Refusal(422, fault.problem, `${key} ${verb} ${fault.placeholder}.`, key);
      }
      return text === builtIn ? [] : { key, language, text };
    }),
  );
  await db.transaction(async (transaction) => {
    await removeTranslations(transaction, [...latest.keys()]);
    if (rows.length > 0) await transaction.insert(textOverrides).values(rows).onConflictDoNothing();
  });
}

export async function removeTranslations(db: Db, keys: string[]): Promise<void> {
  await db.delete(textOverrides).where(inArray(textOverrides.key, keys));
}
