import { useNavigate } from "@tanstack/react-router";
import { Activity } from "lucide-react";
import { v7 } from "uuid";
import { diaryOf } from "#core/exercise/diary.ts";
import { type WorkoutValues, workoutKind } from "#core/exercise/workout.ts";
import { create } from "#core/records/edits.ts";
import { whenAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { AddRecord } from "#web/ui/add-record.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { MinutesChart } from "./minutes-chart.tsx";
import { RecentActivities } from "./recent-activities.tsx";
import { useWorkouts } from "./use-exercise.ts";
import { WorkoutList } from "./workout-list.tsx";

export function Diary() {
  const { t } = useTexts();
  const { settings } = useMember();
  const [navigate, write] = [useNavigate(), useWrite()];
  const workouts = useWorkouts();
  if (!workouts) return null;

  const diary = diaryOf(workouts, settings.dayStartsAt);
  const doneNow = (id: string, values: WorkoutValues) =>
    create(workoutKind, id, { ...values, when: whenAt(Date.now(), settings) });

  return (
    <Page narrow title={t("pages.exerciseDiary")}>
      <AddRecord
        emptyMessage={t("exercise.activityRequired")}
        label={t("workouts.add")}
        place="workout"
        toEdit={(id, activity) => doneNow(id, { activity })}
        onOpen={(workout) => navigate({ to: "/exercise-diary", search: { workout } })}
      />
      {diary.length === 0 ? (
        <OnceArrived>
          <EmptyNote icon={Activity} text={t("workouts.empty")} />
        </OnceArrived>
      ) : (
        <>
          <RecentActivities
            diary={diary}
            onPick={(recent) =>
              write([doneNow(v7(), recent)], {
                text: t("workouts.added", { activity: recent.activity }),
              })
            }
          />
          <MinutesChart diary={diary} />
          <WorkoutList diary={diary} />
        </>
      )}
    </Page>
  );
}
