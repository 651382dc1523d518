import { isCounted, withPlanned, workoutKind } from "#core/exercise/workout.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useOpenRecord } from "#web/store/use-open-record.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DayField } from "#web/ui/day-field.tsx";
import { Editor } from "#web/ui/editor.tsx";
import { NotesCard } from "#web/ui/notes-card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { FIELD_GRID } from "#web/ui/record-fields.tsx";
import { ActivityName } from "./activity-name.tsx";
import { CompletionDay } from "./completion-day.tsx";
import { MinutesField } from "./minutes-field.tsx";

export function WorkoutEditor({ id, record }: { id: string; record: SyncRecord | undefined }) {
  const { t } = useTexts();
  const { today } = useMember();
  const open = useOpenRecord(workoutKind, id, record);
  const { activity, minutes, notes, when, scheduleId } = withPlanned(open.item);
  const said = { key: id, text: t("exercise.changed") };

  const countAgain = (
    <Button onClick={() => open.change({ completed: true }, said)}>
      {t("workouts.countAgain")}
    </Button>
  );
  return (
    <Editor name={t("kinds.workout")} open={open} page="/exercise-diary">
      <Card className="space-y-3">
        <ActivityName value={activity} onType={(typed) => open.type({ activity: typed })} />
        <div className={FIELD_GRID}>
          <MinutesField value={minutes} onType={(typed) => open.change({ minutes: typed })} />
          {scheduleId && when ? (
            <CompletionDay day={when.date} scheduleId={scheduleId} />
          ) : (
            <DayField
              label={t("workouts.day")}
              value={when?.date}
              last={today}
              // The time at which it was written says nothing about another day.
              onChange={(date) => date !== when?.date && open.change({ when: { date } }, said)}
            />
          )}
        </div>
      </Card>
      <NotesCard plain={notes} {...open.text} />
      {!isCounted(open.item) && (
        <Notice tone="warm" action={countAgain}>
          {t("workouts.keptForAdditions")}
        </Notice>
      )}
    </Editor>
  );
}
