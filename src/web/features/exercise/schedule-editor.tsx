import { routineOf } from "#core/exercise/routine.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useOpenRecord } from "#web/store/use-open-record.ts";
import { Card } from "#web/ui/card.tsx";
import { Editor } from "#web/ui/editor.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { ActivityName } from "./activity-name.tsx";
import { CompletionsCard } from "./completions-card.tsx";
import { RuleFields } from "./rule-fields.tsx";
import { ScheduleSummary } from "./schedule-summary.tsx";
import { TargetFields } from "./target-fields.tsx";
import { TargetProgress } from "./target-progress.tsx";
import { TodayTick } from "./today-tick.tsx";
import { useWorkouts } from "./use-exercise.ts";

export function ScheduleEditor({ id, record }: { id: string; record: SyncRecord | undefined }) {
  const { t } = useTexts();
  const open = useOpenRecord(scheduleKind, id, record);
  const workouts = useWorkouts();
  if (!workouts) return null;

  const routine = routineOf(open.item, workouts);
  return (
    <Editor name={t("kinds.exerciseSchedule")} open={open} page="/exercise-planner">
      <Card className="space-y-3 pb-2 sm:pb-3">
        <div className="mb-1 flex items-start">
          <TodayTick routine={routine} />
          <ActivityName value={open.item.activity} onType={(activity) => open.type({ activity })} />
        </div>
        <ScheduleSummary routine={routine} />
        <div className="divide-y border-t">
          <Fold title={t("schedules.daysAndTime")} startsOpen={routine.completions.size === 0}>
            <RuleFields open={open} />
          </Fold>
          <div>
            <Fold title={t("schedules.targetAndReward")}>
              <TargetFields open={open} />
            </Fold>
            {/* Below its fields, which it would otherwise push away as they are typed. */}
            <TargetProgress routine={routine} className="pb-2 sm:pb-3" />
          </div>
        </div>
      </Card>
      <CompletionsCard routine={routine} />
    </Editor>
  );
}
