import { Link } from "@tanstack/react-router";
import { trashedAt } from "#core/records/record.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { useLive } from "#web/store/use-live.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { FIELD_LABEL } from "#web/ui/record-fields.tsx";

/** A completion's day is part of its id, so another day is ticked in the schedule. */
export function CompletionDay({ day, scheduleId }: { day: Day; scheduleId: string }) {
  const { t } = useTexts();
  const words = useTimeWords();
  const { db } = useMember().account;
  const schedule = useLive(() => db.records.get(scheduleId), [db, scheduleId]);

  return (
    <div>
      <p className={FIELD_LABEL}>{t("workouts.day")}</p>
      <p className="flex min-h-11 flex-wrap items-center justify-between gap-x-2">
        {words.day(day)}{" "}
        {schedule && !schedule.erased && !trashedAt(schedule) && (
          <Link
            to="/exercise-planner"
            search={{ schedule: scheduleId }}
            className={buttonClass("quiet", "-mr-3")}
          >
            {t("workouts.openSchedule")}
          </Link>
        )}
      </p>
    </div>
  );
}
