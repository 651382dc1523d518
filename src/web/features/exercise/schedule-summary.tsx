import { isPlanned, nextPlanned, type Routine } from "#core/exercise/routine.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { Reward } from "#web/ui/reward.tsx";
import { useExerciseWords } from "./use-exercise-words.ts";
import { WeekDots } from "./week-dots.tsx";

export function ScheduleSummary({ routine }: { routine: Routine }) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const [words, timeWords] = [useExerciseWords(), useTimeWords()];
  const { time, minutes, target, reward } = routine.schedule;
  const done = routine.completions.size;

  function ahead(): string | undefined {
    if (isPlanned(routine, today, settings.weekStart)) return undefined;
    const next = nextPlanned(routine, today, settings.weekStart);
    return next ? t("todos.next", { day: timeWords.day(next) }) : t("schedules.noDatesAhead");
  }
  const facts = [
    words.frequency(routine.schedule),
    time && timeWords.time(time),
    minutes && timeWords.duration(minutes),
    ahead(),
  ];

  return (
    <div className="space-y-3">
      <p className="text-sm text-soft">{facts.filter(Boolean).join(" · ")}</p>
      <WeekDots routine={routine} />
      {target ? (
        <ProgressBar
          value={done}
          max={target}
          caption={t("common.tally", { done, total: target })}
        />
      ) : (
        <p className="min-h-5 text-sm text-soft">
          {done > 0 && t("schedules.total", { count: done })}
        </p>
      )}
      {target && reward?.trim() && <Reward reward={reward} left={target - done} />}
    </div>
  );
}
