import { Footprints } from "lucide-react";
import { isFlexible, type Routine, routinesOn } from "#core/exercise/routine.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import type { TimelineItem } from "#web/ui/timeline-item.ts";
import { useComplete } from "./use-complete.ts";
import { useExerciseWords } from "./use-exercise-words.ts";

/** Today's exercise for Home: its lines, and a tally of those that belong to this very day. */
export function useExerciseToday(routines: readonly Routine[]) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const { duration } = useTimeWords();
  const words = useExerciseWords();
  const setDone = useComplete();

  function toItem(routine: Routine): TimelineItem {
    const { schedule, completions } = routine;
    const { id, time, minutes } = schedule;
    const isSettled = completions.has(today);
    const detail = [
      isSettled ? t("common.done") : minutes && duration(minutes),
      words.week(routine) ?? words.frequency(schedule),
    ];
    return {
      key: id,
      time,
      minutes,
      title: words.name(schedule),
      detail: detail.filter(Boolean).join(" · "),
      icon: Footprints,
      isSettled,
      onTick: (isDone) => setDone(routine, today, isDone),
      to: "/exercise-planner",
      search: { schedule: id },
    };
  }

  const ofToday = routinesOn(routines, today, settings.weekStart);
  const fixed = ofToday.filter(({ schedule }) => !isFlexible(schedule));
  return {
    items: ofToday.map(toItem),
    done: fixed.filter(({ completions }) => completions.has(today)).length,
    total: fixed.length,
  };
}
