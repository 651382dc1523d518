import { clsx } from "clsx";
import { Plus } from "lucide-react";
import { type DragEvent, type RefObject, useState } from "react";
import { MEAL_TYPES, mealTypeOf } from "#core/food/meal-type.ts";
import type { PlannedDish, PlannedWeek } from "#core/meal-plan/dish.ts";
import { movedTo, type Slot } from "#core/meal-plan/plan-edits.ts";
import { plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import { put } from "#core/records/edits.ts";
import { capitalise } from "#core/text/format.ts";
import { weekdayOf } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { IconButton } from "#web/ui/button.tsx";
import { CARD } from "#web/ui/card.tsx";
import { MEAL_DRAG, MealChip } from "./meal-chip.tsx";
import { paperScale } from "./paper-scale.ts";
import { useMealWords } from "./use-meal-words.ts";
import { useWeekPlace, type WeekPlace } from "./use-week-place.ts";

const COLUMNS = "roomy:grid roomy:grid-cols-[7.5rem_repeat(4,minmax(0,1fr))]";

interface Props {
  week: PlannedWeek;
  left: RefObject<WeekPlace | undefined>;
  onAdd: (slot: Slot) => void;
}

const isIn = ({ meal }: PlannedDish, { date, mealType }: Slot) =>
  meal.when?.date === date && mealTypeOf(meal) === mealType;

function Cell({ week, slot, left, onAdd }: Props & { slot: Slot }) {
  const { t } = useTexts();
  const [words, write] = [useMealWords(), useWrite()];
  const [isTarget, setTarget] = useState(false);
  const dishes = week.dishes.filter((dish) => isIn(dish, slot));

  function follow(event: DragEvent) {
    if (!event.dataTransfer.types.includes(MEAL_DRAG)) return;
    event.preventDefault();
    setTarget(event.type === "dragover");
    const id = event.type === "drop" && event.dataTransfer.getData(MEAL_DRAG);
    const dish = week.dishes.find(({ meal }) => meal.id === id);
    if (!dish || isIn(dish, slot)) return;
    const moved = put(plannedMealKind, dish.meal.id, (meal) => movedTo(meal, slot));
    void write([moved], { key: dish.meal.id, text: t("mealPlan.moved", words.slot(slot)) });
  }

  return (
    <fieldset
      aria-label={t("mealPlan.slot", words.slot(slot))}
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
      className={clsx(
        "group min-w-0 flex-col gap-1 roomy:flex roomy:border-l roomy:p-1.5",
        dishes.length > 0 ? "flex pb-1.5" : "hidden",
        isTarget && "bg-tint",
      )}
    >
      {dishes.map((dish) => (
        <MealChip
          key={dish.meal.id}
          dish={dish}
          onOpen={() => {
            left.current = { mealId: dish.meal.id, top: scrollY };
          }}
        />
      ))}
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={t("mealPlan.addTo", words.slot(slot))}
        onClick={() => onAdd(slot)}
        className="hidden min-h-6 flex-1 items-center justify-center rounded-control text-edge hover:bg-tint hover:text-accent md:flex pointer-coarse:min-h-11 print:hidden"
      >
        <Plus size={18} />
      </button>
    </fieldset>
  );
}

function DayRow({ date, ...props }: Props & { date: Day }) {
  const { t, format } = useTexts();
  const { today } = useMember();
  const dinner = { date, mealType: "dinner" } as const;
  const { day } = useMealWords().slot(dinner);
  return (
    <li className={clsx(COLUMNS, "px-3 roomy:min-h-19 roomy:px-0 print:break-inside-avoid")}>
      <div className="flex items-center justify-between roomy:items-start roomy:p-3 print:pt-1.5!">
        <h2
          aria-current={date === today ? "date" : undefined}
          className={clsx("font-sans font-semibold", date === today && "not-print:text-accent")}
        >
          {capitalise(format.weekdayName(weekdayOf(date)))}{" "}
          <span className="text-sm font-normal text-soft roomy:block">
            {format.date(date, { width: "short" })}
            {date === today && <span className="print:hidden"> · {t("days.today")}</span>}
          </span>
        </h2>
        <IconButton
          icon={Plus}
          aria-haspopup="dialog"
          label={t("mealPlan.addOn", { day })}
          onClick={() => props.onAdd(dinner)}
          className="-mr-2 roomy:hidden"
        />
      </div>
      {MEAL_TYPES.map((mealType) => (
        <Cell key={mealType} slot={{ date, mealType }} {...props} />
      ))}
    </li>
  );
}

/** A table of days and meals where there is room, and on paper. On a phone, a list of days. */
export function WeekGrid(props: Props) {
  const { t } = useTexts();
  const { from, dishes } = props.week;
  const grid = useWeekPlace(props.left);
  const days = Array.from({ length: 7 }, (_, index) => addDays(from, index));

  return (
    <div
      ref={grid}
      data-upright
      style={{ zoom: paperScale(dishes) }}
      className={clsx(CARD, "overflow-clip not-print:[zoom:1]! print:border-edge")}
    >
      <div aria-hidden className={clsx(COLUMNS, "hidden border-b text-sm font-semibold text-soft")}>
        <span />
        {MEAL_TYPES.map((mealType) => (
          <span key={mealType} className="border-l px-3 py-2">
            {t(`food.mealTypes.${mealType}`)}
          </span>
        ))}
      </div>
      <ol className="divide-y">
        {days.map((date) => (
          <DayRow key={date} date={date} {...props} />
        ))}
      </ol>
    </div>
  );
}
