import { scheduleKind } from "#core/exercise/schedule.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { RecordScreen } from "#web/ui/record-screen.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { ScheduleEditor } from "./schedule-editor.tsx";
import { ScheduleList } from "./schedule-list.tsx";

/** The list, or with `?schedule=` one schedule. */
export function PlannerPage() {
  const { t } = useTexts();
  const id = useQuery().schedule;
  const page = { to: "/exercise-planner", name: t("pages.exercisePlanner") } as const;
  return id ? (
    <RecordScreen key={id} kind={scheduleKind} id={id} page={page}>
      {(record) => <ScheduleEditor id={id} record={record} />}
    </RecordScreen>
  ) : (
    <ScheduleList />
  );
}
