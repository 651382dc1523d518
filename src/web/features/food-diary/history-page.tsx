import { Link } from "@tanstack/react-router";
import { ChartColumn } from "lucide-react";
import { NUTRIENTS } from "#core/food/nutrients.ts";
import {
  columnsOf,
  loggedDays,
  PERIODS,
  type Period,
  periodRange,
} from "#core/food-diary/history.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { oneOf } from "#core/records/kind.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { readFirstDay, readItemsBetween } from "#web/store/read.ts";
import { useLive } from "#web/store/use-live.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { Stepper } from "#web/ui/stepper.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { useShow } from "#web/ui/use-show.ts";
import { useDiarySettings, WithDiarySettings } from "./diary-settings.tsx";
import { FrequentFoods, LoggedDays } from "./history-lists.tsx";
import { NumbersSwitch } from "./numbers-switch.tsx";
import { NutrientChart } from "./nutrient-chart.tsx";
import { RhythmChart } from "./rhythm-chart.tsx";

async function readPeriod(db: DeviceDatabase, period: Period, { from, to }: DayRange) {
  const meals = await readItemsBetween(db, mealKind, from, to);
  const firstDay = await readFirstDay(db, mealKind);
  const logged = loggedDays(meals);
  const hasEarlier = firstDay !== undefined && firstDay < from;
  return { meals, logged, columns: columnsOf(period, from, logged), hasEarlier };
}

/** The choices are in the address, so that Back from a day finds them as they were. */
function History() {
  const { t, format } = useTexts();
  const { account, today } = useMember();
  const { showsNumbers } = useDiarySettings();
  const [query, show] = [useQuery(), useShow("/food-diary/history")];

  const period = oneOf(PERIODS, query.period) ?? "week";
  const back = /^\d{1,3}$/.test(query.back ?? "") ? Number(query.back) : 0;
  const { from, to } = periodRange(period, back, today);
  const { db } = account;
  const shown = useLive(() => readPeriod(db, period, { from, to }), [db, period, from, to]);
  if (!shown) return null;

  const stepTo = (count: number) => () => show({ back: String(count) });
  return (
    <Page
      title={t("foodHistory.title")}
      back={<BackLink to="/food-diary" label={t("pages.foodDiary")} />}
    >
      <div className="flex flex-col justify-between gap-2 md:flex-row md:items-center">
        <Choice
          label={t("history.period")}
          options={PERIODS}
          labelOf={(option) =>
            t(option === "week" ? "foodHistory.week" : `history.periods.${option}`)
          }
          value={period}
          onChange={(next) => show({ period: next, back: undefined })}
        />
        <Stepper
          text={format.range(from, to, "short")}
          back={{
            label: t("history.earlier"),
            go: shown.hasEarlier ? stepTo(back + 1) : undefined,
          }}
          forward={{ label: t("history.later"), go: back > 0 ? stepTo(back - 1) : undefined }}
        />
      </div>
      {shown.meals.length === 0 ? (
        <OnceArrived>
          <EmptyState
            icon={ChartColumn}
            title={t("foodHistory.empty")}
            text={t("foodHistory.emptyHelp")}
          >
            <Link
              to="/food-diary"
              activeOptions={{ exact: true }}
              className={buttonClass("primary")}
            >
              {t("foodDiary.add")}
            </Link>
          </EmptyState>
        </OnceArrived>
      ) : (
        <>
          {showsNumbers && (
            <NutrientChart
              columns={shown.columns}
              nutrient={oneOf(NUTRIENTS, query.nutrient) ?? "calories"}
              onNutrient={(nutrient) => show({ nutrient })}
            />
          )}
          <RhythmChart columns={shown.columns} />
          <div className="grid items-start gap-4 sm:gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
            <LoggedDays key={from + to} logged={shown.logged} />
            <FrequentFoods meals={shown.meals} />
          </div>
        </>
      )}
      <NumbersSwitch />
    </Page>
  );
}

export function HistoryPage() {
  return (
    <WithDiarySettings>
      <History />
    </WithDiarySettings>
  );
}
