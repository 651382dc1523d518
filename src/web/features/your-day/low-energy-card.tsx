import { BatteryLow } from "lucide-react";
import { useId } from "react";
import type { DayPlan } from "#core/your-day/day-plan.ts";
import { giveDinnerBack } from "#core/your-day/easy-dinner.ts";
import { endLowEnergy } from "#core/your-day/low-energy.ts";
import { movedOn } from "#core/your-day/moves.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { EasyDinner } from "./easy-dinner.tsx";
import { readMealsAround } from "./read-meals-around.ts";

export function LowEnergyCard({ day, plans: { todos, now } }: { day: DayPlan; plans: Plans }) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const write = useWrite();
  const titleId = useId();
  const showsMeals = usePageVisibility().isVisible("mealPlanner");
  const count = movedOn("lowEnergyMove", now.date, todos).length;

  async function undo(): Promise<void> {
    const meals = await readMealsAround(db, now.date);
    const edits = [...endLowEnergy(todos, now.date), ...giveDinnerBack(day, meals, now.date)];
    if (await write(edits)) showToast({ text: t("lowEnergy.undone") });
  }

  return (
    <section aria-labelledby={titleId} className="rounded-card bg-warm-tint px-4 pt-2 pb-4 sm:px-6">
      <div className="flex items-center gap-2">
        <BatteryLow size={20} className="text-warm max-sm:hidden" />
        <h2 id={titleId} className="min-w-0 flex-1 text-lg">
          {t("next.lowEnergyDay")}
        </h2>
        <Button look="quiet" className="-mr-3" onClick={undo}>
          {t("common.undo")}
        </Button>
      </div>
      <p role="status" className="text-sm">
        {count > 0 && t("lowEnergy.moved", { count })} {t("lowEnergy.quiet")}
      </p>
      {showsMeals && <EasyDinner />}
    </section>
  );
}
