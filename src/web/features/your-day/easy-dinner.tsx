import { useMemo } from "react";
import { draftId, saveDraft } from "#core/recipes/draft.ts";
import { DINNERS } from "#core/recipes/starters/dinners.ts";
import { toDraft } from "#core/recipes/starters/starter.ts";
import type { Language } from "#core/settings/language.ts";
import { type DinnerOffer, easiestDinner, takeDinner } from "#core/your-day/easy-dinner.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { useLive } from "#web/store/use-live.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { readMealsAround } from "./read-meals-around.ts";

function starterDinners(language: Language): DinnerOffer[] {
  return DINNERS.map((starter) => {
    const draft = toDraft(starter, language);
    const { name, minutes, nutrients } = draft;
    return { draft, recipe: { id: draftId(draft), name, minutes, ...nutrients } };
  });
}

/** It is as high before it is read as after, so that nothing below it moves. */
export function EasyDinner() {
  const { t, language } = useTexts();
  const { account, today } = useMember();
  const [write, { duration }] = [useWrite(), useTimeWords()];
  const meals = useLive(() => readMealsAround(account.db, today), [account, today]);
  const starters = useMemo(() => starterDinners(language), [language]);
  const dinner = meals && easiestDinner(meals, starters, today);
  const planned = dinner?.is === "easy" ? dinner.planned : undefined;
  const recipe = dinner?.is === "offered" ? dinner.recipe : planned?.recipe;

  async function take({ recipe, draft }: DinnerOffer): Promise<void> {
    const saving = draft ? saveDraft(draft, await account.db.records.get(recipe.id)) : [];
    await write([...saving, ...takeDinner(recipe, meals ?? [], today)]);
  }

  return (
    <section className="mt-3 flex h-22 items-center gap-2 rounded-control bg-card px-3.5 sm:h-16">
      <p aria-live="polite" className="min-w-0 flex-1">
        <span className="block truncate text-sm text-soft">
          {dinner && t(`lowEnergy.dinner.${dinner.is}`)}{" "}
        </span>
        <span className="line-clamp-2 leading-snug wrap-anywhere sm:line-clamp-1">
          <span className="font-semibold">{planned?.meal.mealName ?? recipe?.name}</span>
          {recipe?.minutes && (
            <span className="text-sm whitespace-nowrap text-soft">
              {" "}
              · {duration(recipe.minutes)}
            </span>
          )}
        </span>
      </p>
      {dinner?.is === "offered" && (
        <Button className="flex-none max-sm:px-3" onClick={() => take(dinner)}>
          {t("lowEnergy.takeDinner")}
        </Button>
      )}
    </section>
  );
}
