import { useNavigate } from "@tanstack/react-router";
import { ClipboardPaste, Plus } from "lucide-react";
import { useState } from "react";
import { v7 } from "uuid";
import type { RecipeDraft } from "#core/recipes/draft-schema.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Page } from "#web/ui/page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { DraftDialog } from "./draft-dialog.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { RecipeResults } from "./recipe-results.tsx";
import { useRecipeSearch } from "./use-recipes.ts";

interface Props {
  query: string;
  onSearch: (query: string) => void;
}

export function RecipesPage({ query, onSearch }: Props) {
  const { t } = useTexts();
  const navigate = useNavigate();
  const { week } = useQuery();
  const [shown, setShown] = useState<RecipeDraft>();
  const [isImporting, setImporting] = useState(false);
  const hits = useRecipeSearch()?.(query);
  const open = (recipe: string, fresh?: string) =>
    navigate({ to: "/meal-planner", search: { recipe, fresh } });

  const actions = (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:flex-auto max-sm:*:px-3">
      <Button icon={Plus} onClick={() => open(v7(), "1")}>
        {t("recipes.new")}
      </Button>
      <Button
        look="primary"
        icon={ClipboardPaste}
        aria-haspopup="dialog"
        onClick={() => setImporting(true)}
      >
        {t("recipes.importNow")}
      </Button>
    </div>
  );
  const back = <BackLink to="/meal-planner" search={{ week }} label={t("pages.mealPlanner")} />;
  return (
    <>
      <Page narrow title={t("recipes.title")} back={back} action={actions}>
        <Card className="space-y-4">
          <TextField
            type="search"
            label={t("recipes.search")}
            autoComplete="off"
            value={query}
            onChange={({ target }) => onSearch(target.value)}
          />
          {hits && (
            <RecipeResults
              query={query}
              hits={hits}
              onPick={({ recipe, draft }) => (recipe ? open(recipe.id) : setShown(draft))}
            />
          )}
        </Card>
      </Page>
      {shown && <DraftDialog draft={shown} onClose={() => setShown(undefined)} />}
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
