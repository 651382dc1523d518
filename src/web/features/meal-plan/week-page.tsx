import { Link, useNavigate } from "@tanstack/react-router";
import { BookOpen, ShoppingBasket } from "lucide-react";
import { type RefObject, useState } from "react";
import type { Slot } from "#core/meal-plan/plan-edits.ts";
import { startOfWeek } from "#core/time/calendar.ts";
import { addDays, type Day, daySchema } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { useLive } from "#web/store/use-live.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { Stepper } from "#web/ui/stepper.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { AddMealDialog } from "./add-meal-dialog.tsx";
import { readDishes } from "./read-dishes.ts";
import { ReviewDialog } from "./review-dialog.tsx";
import type { WeekPlace } from "./use-week-place.ts";
import { WeekActions } from "./week-actions.tsx";
import { WeekGrid } from "./week-grid.tsx";

/** Stepping past a year of four digits would leave the calendar. */
const isUsable = (day: Day | undefined) => day !== undefined && day > "1900" && day < "9000";

export function WeekPage({ left }: { left: RefObject<WeekPlace | undefined> }) {
  const { t, format } = useTexts();
  const { account, settings, today } = useMember();
  const navigate = useNavigate();
  const showsShopping = usePageVisibility().isVisible("shoppingList");
  const [adding, setAdding] = useState<Slot>();
  const [isReviewing, setReviewing] = useState(false);

  const asked = daySchema.safeParse(useQuery().week).data;
  const first = startOfWeek(asked && isUsable(asked) ? asked : today, settings.weekStart);
  const week = useLive(async () => {
    const range = { from: first, to: addDays(first, 6) };
    return { ...range, dishes: await readDishes(account.db, range) };
  }, [account, first]);
  const show = (day?: Day) =>
    void navigate({
      to: "/meal-planner",
      search: { week: day },
      replace: true,
      resetScroll: false,
    });

  const recipes = (
    <Link
      to="/meal-planner"
      search={{ recipes: "1", week: asked }}
      className={buttonClass("secondary", "print:hidden")}
    >
      <BookOpen size={18} />
      {t("recipes.title")}
    </Link>
  );
  return (
    <Page title={t("pages.mealPlanner")} action={recipes}>
      {week && (
        <>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1 print:hidden">
            <div className="-mx-3 grow sm:mr-0 sm:w-80 sm:grow-0">
              <Stepper
                text={format.range(week.from, week.to, "short")}
                back={{ label: t("mealPlan.previousWeek"), go: () => show(addDays(first, -7)) }}
                forward={{ label: t("mealPlan.nextWeek"), go: () => show(addDays(first, 7)) }}
              />
            </div>
            {showsShopping && (
              <Button
                look={week.dishes.length > 0 ? "primary" : "secondary"}
                icon={ShoppingBasket}
                aria-haspopup="dialog"
                className="max-sm:w-full sm:ml-auto"
                onClick={() => setReviewing(true)}
              >
                {t("mealPlan.shop")}
              </Button>
            )}
          </div>
          <p className="hidden pb-2 text-lg print:block">{format.range(week.from, week.to)}</p>
          <div className="-mt-2 space-y-1">
            <WeekActions week={week} onThisWeek={() => show()} />
            {week.dishes.length === 0 && (
              <OnceArrived>
                <p className="pb-2 text-soft print:hidden">{t("mealPlan.empty")}</p>
              </OnceArrived>
            )}
            <WeekGrid week={week} left={left} onAdd={setAdding} />
          </div>
          {adding && <AddMealDialog slot={adding} onClose={() => setAdding(undefined)} />}
          {isReviewing && <ReviewDialog week={week} onClose={() => setReviewing(false)} />}
        </>
      )}
    </Page>
  );
}
