import { Link, useNavigate } from "@tanstack/react-router";
import { BookMarked } from "lucide-react";
import { dishOfOwn } from "#core/food-diary/dish.ts";
import { ownFoodKind } from "#core/food-diary/own-food.ts";
import { takenName } from "#core/food-diary/own-names.ts";
import { create } from "#core/records/edits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readItems } from "#web/store/read.ts";
import { useLive } from "#web/store/use-live.ts";
import { AddRecord } from "#web/ui/add-record.tsx";
import { BackLink } from "#web/ui/back-link.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { NameAndPortion, ROW_LINK } from "./food-row.tsx";
import { useFoodWords } from "./use-food-words.ts";

export function OwnFoods() {
  const { t, format } = useTexts();
  const { db } = useMember().account;
  const [navigate, words] = [useNavigate(), useFoodWords()];
  const foods = useLive(() => readItems(db, ownFoodKind), [db]);
  if (!foods) return null;

  const byName = foods.toSorted((first, second) =>
    format.compare(first.name ?? "", second.name ?? ""),
  );
  return (
    <Page
      narrow
      title={t("ownFoods.title")}
      lead={t("ownFoods.lead")}
      back={<BackLink to="/food-diary" label={t("pages.foodDiary")} />}
    >
      <AddRecord
        label={t("ownFoods.add")}
        emptyMessage={t("foodDiary.nameRequired")}
        place="ownFood"
        check={(names) => {
          const name = takenName(names, foods);
          return name && t("ownFoods.taken", { name: name.slice(0, 80) });
        }}
        toEdit={(id, name) => create(ownFoodKind, id, { name })}
        onOpen={(food) => navigate({ to: "/food-diary", search: { food } })}
      />
      {foods.length === 0 ? (
        <OnceArrived>
          <EmptyNote icon={BookMarked} text={t("ownFoods.empty")} />
        </OnceArrived>
      ) : (
        <Card className="py-2 sm:py-3">
          <ul aria-label={t("ownFoods.title")} className="divide-y">
            {byName.map((food) => (
              <li key={food.id}>
                <Link to="/food-diary" search={{ food: food.id }} className={ROW_LINK}>
                  <NameAndPortion
                    name={words.name(food.name)}
                    portion={words.portion(dishOfOwn(food))}
                  />
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Page>
  );
}
