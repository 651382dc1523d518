import { Feather } from "lucide-react";
import { readingsOf } from "#core/journal/mood-history.ts";
import { dayIn } from "#core/looking-back/address.ts";
import { hasAnything } from "#core/looking-back/day-log.ts";
import { tally } from "#core/looking-back/tallies.ts";
import { type DayRange, daysOfWeek, startOfWeek } from "#core/time/calendar.ts";
import { addDays } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Stepper } from "#web/ui/stepper.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { useShow } from "#web/ui/use-show.ts";
import { useDays } from "./day-sources.tsx";
import { EventsCard, MealsCard, WorkoutsCard } from "./period-cards.tsx";
import { TallyList } from "./tally-list.tsx";
import { useEntriesBetween } from "./use-entries-between.ts";
import { ViewFrame } from "./view-frame.tsx";
import { WeekDays } from "./week-days.tsx";

/** It tells only what happened: nothing that was left undone, and no comparison with other weeks. */
function Review({ range }: { range: DayRange }) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const showsMoods = usePageVisibility().isVisible("entries");
  const days = useDays(range);
  const entries = useEntriesBetween(range);
  if (!days || !entries) return <Loader />;

  const { logs } = days;
  if (!logs.some(hasAnything) && entries.length === 0) {
    return (
      <OnceArrived>
        <EmptyState
          icon={Feather}
          title={t("lookingBack.quietWeek")}
          text={t("lookingBack.quietHelp")}
        />
      </OnceArrived>
    );
  }
  const done = logs.flatMap(({ gotDone }) => gotDone);
  const has = (part: "workouts" | "events" | "meals") => logs.some((log) => log[part].length > 0);
  return (
    <>
      {done.length > 0 && (
        <Card title={t("lookingBack.gotDone")} className="border-transparent bg-tint!">
          <p className="mb-2 font-serif text-2xl text-accent sm:text-3xl">
            {t("lookingBack.thingsDone", { count: done.length })}
          </p>
          <TallyList rows={tally(done)} />
        </Card>
      )}
      {has("workouts") && <WorkoutsCard {...days} />}
      {has("events") && <EventsCard {...days} />}
      {has("meals") && <MealsCard {...days} />}
      <WeekDays
        days={daysOfWeek(range.from, settings.weekStart).filter((day) => day <= today)}
        logs={logs}
        readings={showsMoods ? readingsOf(entries) : []}
      />
    </>
  );
}

export function WeekPage() {
  const { t, format } = useTexts();
  const { today, settings } = useMember();
  const show = useShow("/journal");
  // On a week's first day there is little to review but the week that has just ended.
  const from = startOfWeek(dayIn(useQuery().day ?? addDays(today, -1), today), settings.weekStart);
  const to = addDays(from, 6);
  const step = (days: number) => () => show({ day: addDays(from, days) });
  return (
    <ViewFrame title={t("lookingBack.week")}>
      <Stepper
        text={format.range(from, to, "short")}
        back={{ label: t("lookingBack.weekBefore"), go: step(-7) }}
        forward={{ label: t("lookingBack.weekAfter"), go: to < today ? step(7) : undefined }}
      />
      <Review range={{ from, to }} />
    </ViewFrame>
  );
}
