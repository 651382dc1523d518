import { workoutKind } from "#core/exercise/workout.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { RecordScreen } from "#web/ui/record-screen.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { Diary } from "./diary.tsx";
import { WorkoutEditor } from "./workout-editor.tsx";

/** The diary, or with `?workout=` one entry. */
export function DiaryPage() {
  const { t } = useTexts();
  const id = useQuery().workout;
  const page = { to: "/exercise-diary", name: t("pages.exerciseDiary") } as const;
  return id ? (
    <RecordScreen key={id} kind={workoutKind} id={id} page={page}>
      {(record) => <WorkoutEditor id={id} record={record} />}
    </RecordScreen>
  ) : (
    <Diary />
  );
}
