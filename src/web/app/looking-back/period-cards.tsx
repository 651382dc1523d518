import type { ReactNode } from "react";
import { averageOf } from "#core/food-diary/totals.ts";
import type { Section } from "#core/looking-back/address.ts";
import { byMealType, eventsOf, minutesOf, tally } from "#core/looking-back/tallies.ts";
import { daysBetween } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useFoodSettings } from "#web/store/use-food-settings.ts";
import { Card } from "#web/ui/card.tsx";
import type { Days } from "./day-sources.tsx";
import { CountList, TallyList } from "./tally-list.tsx";

const COMMON_FOODS = 8;

interface SectionProps {
  section: Section;
  total?: string | false;
  /** A summary says so, since its reader would wonder where the section went. */
  isEmpty: boolean;
  children?: ReactNode;
}

export function SectionCard({ section, total, isEmpty, children }: SectionProps) {
  const { t } = useTexts();
  return (
    <Card
      title={t(`lookingBack.sections.${section}`)}
      aside={total && !isEmpty && <p className="text-sm text-soft">{total}</p>}
    >
      {isEmpty ? <p className="text-soft">{t("summary.nothing")}</p> : children}
    </Card>
  );
}

export function DoneCard({ logs }: Days) {
  const { t } = useTexts();
  const done = logs.flatMap((log) => log.done);
  return (
    <SectionCard
      section="done"
      total={t("lookingBack.thingsDone", { count: done.length })}
      isEmpty={done.length === 0}
    >
      <TallyList rows={tally(done)} />
    </SectionCard>
  );
}

export function WorkoutsCard({ logs }: Days) {
  const { t } = useTexts();
  const words = useTimeWords();
  const workouts = logs.flatMap((log) => log.workouts);
  const minutes = minutesOf(workouts);
  const total = [
    t("lookingBack.workouts", { count: workouts.length }),
    minutes > 0 && words.duration(minutes),
  ];
  return (
    <SectionCard
      section="workouts"
      total={total.filter(Boolean).join(" · ")}
      isEmpty={workouts.length === 0}
    >
      <TallyList
        rows={tally(workouts.map((workout) => ({ ...workout, title: workout.activity })))}
      />
    </SectionCard>
  );
}

export function EventsCard({ logs, lacksEvents }: Days) {
  const { t } = useTexts();
  const events = eventsOf(logs);
  return (
    <SectionCard
      section="events"
      total={t("lookingBack.events", { count: events.length })}
      isEmpty={events.length === 0 && !lacksEvents}
    >
      <TallyList rows={tally(events.map(({ title }) => ({ title })))} />
      {lacksEvents && (
        <p className="mt-2 text-sm text-warm">{t("lookingBack.calendarIncomplete")}</p>
      )}
    </SectionCard>
  );
}

/** With numbers hidden, only the names of the commonest foods are left. */
export function MealsCard({ logs, range, inDetail }: Days & { inDetail?: boolean }) {
  const { t, format } = useTexts();
  const showsNumbers = useFoodSettings()?.showsNumbers === true;
  const logged = logs.map(({ meals }) => meals).filter(({ length }) => length > 0);
  const meals = logged.flat();
  const foods = tally(meals.map(({ food }) => ({ title: food }))).flatMap(({ name }) => name || []);
  const calories = showsNumbers && inDetail && averageOf(logged, "calories");
  const days = daysBetween(range.from, range.to) + 1;
  return (
    <SectionCard
      section="meals"
      total={showsNumbers && inDetail && t("summary.loggedOn", { logged: logged.length, days })}
      isEmpty={meals.length === 0}
    >
      <div className="space-y-2">
        {showsNumbers && (
          <CountList
            rows={byMealType(meals).map(({ type, days: count }) => ({
              name: t(`food.mealTypes.${type}`),
              count: t("days.count", { count }),
            }))}
          />
        )}
        {foods.length > 0 && (
          <p className="wrap-anywhere">
            {t("summary.commonFoods", { foods: foods.slice(0, COMMON_FOODS).join(" · ") })}
          </p>
        )}
        {calories && (
          <p>
            {t(calories.isComplete ? "summary.calories" : "summary.caloriesAtLeast", {
              amount: format.number(calories.amount, 0),
            })}
          </p>
        )}
      </div>
    </SectionCard>
  );
}
