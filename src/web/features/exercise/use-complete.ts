import { complete, takeBack } from "#core/exercise/completion.ts";
import { type Routine, wouldReachTarget } from "#core/exercise/routine.ts";
import { hasOwnContent } from "#core/exercise/workout.ts";
import { type Day, whenAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { type Announcement, useWrite } from "#web/store/use-write.ts";
import { showToast } from "#web/ui/toasts.ts";

/** Ticks or unticks one day of a schedule, with Undo. */
export function useComplete() {
  const { t } = useTexts();
  const { settings } = useMember();
  const write = useWrite();

  function praise(routine: Routine, day: Day): Announcement {
    if (!wouldReachTarget(routine, day)) return { text: t("schedules.completed") };
    const reward = routine.schedule.reward?.trim();
    const detail = reward && t("reward.earned", { reward });
    return { tone: "celebration", text: t("schedules.reached"), detail };
  }

  return function setDone(routine: Routine, day: Day, isDone: boolean): void {
    const { schedule, completions } = routine;
    const [workout, key] = [completions.get(day), schedule.id];
    if (isDone && workout) {
      showToast({ key, text: t("schedules.alreadyCompleted") });
    } else if (isDone) {
      const now = whenAt(Date.now(), settings);
      // The time of an earlier day's workout is not known.
      const when = day === now.date ? now : { date: day };
      void write([complete(schedule, when)], { key, ...praise(routine, day) });
    } else if (workout) {
      const said = hasOwnContent(workout) ? "takenToTrash" : "takenBack";
      void write([takeBack(workout)], { key, text: t(`schedules.${said}`) });
    }
  };
}
