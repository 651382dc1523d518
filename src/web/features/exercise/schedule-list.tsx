import { Link, useNavigate } from "@tanstack/react-router";
import { Footprints } from "lucide-react";
import { useId } from "react";
import { isPlanned, type Routine } from "#core/exercise/routine.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { create } from "#core/records/edits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { AddRecord } from "#web/ui/add-record.tsx";
import { CARD } from "#web/ui/card.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { ScheduleSummary } from "./schedule-summary.tsx";
import { TargetProgress } from "./target-progress.tsx";
import { TodayTick } from "./today-tick.tsx";
import { useRoutines } from "./use-exercise.ts";
import { useExerciseWords } from "./use-exercise-words.ts";

const PATH = "/exercise-planner";

function Group({ title, routines }: { title: string; routines: Routine[] }) {
  const { name } = useExerciseWords();
  const titleId = useId();
  if (routines.length === 0) return null;
  return (
    <section aria-labelledby={titleId} className="space-y-2">
      <h2 id={titleId} className="font-sans font-semibold text-soft">
        {title}
      </h2>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4">
        {routines.map((routine) => (
          <li
            key={routine.schedule.id}
            className={`${CARD} relative min-w-0 p-4 pt-2 hover:border-edge sm:p-5 sm:pt-3`}
          >
            <div className="flex items-start">
              <TodayTick routine={routine} />
              <h3 className="min-w-0 py-2 text-xl">
                {/* The link covers the card, except for the tick box. */}
                <Link
                  to={PATH}
                  search={{ schedule: routine.schedule.id }}
                  className="line-clamp-3 after:absolute after:inset-0"
                >
                  {name(routine.schedule)}
                </Link>
              </h3>
            </div>
            <ScheduleSummary routine={routine} />
            <TargetProgress routine={routine} className="mt-2" />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ScheduleList() {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const navigate = useNavigate();
  const routines = useRoutines();
  if (!routines) return null;

  const planned = routines.filter((routine) => isPlanned(routine, today, settings.weekStart));
  const rule = { frequency: "daily", start: today };
  return (
    <Page narrow title={t("pages.exercisePlanner")}>
      <AddRecord
        emptyMessage={t("exercise.activityRequired")}
        label={t("schedules.add")}
        place="schedule"
        toEdit={(id, activity) => create(scheduleKind, id, { activity, rule })}
        onOpen={(schedule) => navigate({ to: PATH, search: { schedule } })}
      />
      {routines.length === 0 && (
        <OnceArrived>
          <EmptyNote icon={Footprints} text={t("schedules.empty")} />
        </OnceArrived>
      )}
      <Group title={t("days.today")} routines={planned} />
      <Group
        title={t("schedules.otherDays")}
        routines={routines.filter((routine) => !planned.includes(routine))}
      />
    </Page>
  );
}
