import { isPlanned, nextPlanned, type Routine } from "#core/exercise/routine.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { useExerciseWords } from "./use-exercise-words.ts";
import { WeekDots } from "./week-dots.tsx";

export function ScheduleSummary({ routine }: { routine: Routine }) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const [words, timeWords] = [useExerciseWords(), useTimeWords()];
  const { time, minutes, target } = routine.schedule;
  const done = routine.completions.size;

  function ahead(): string {
    if (isPlanned(routine, today, settings.weekStart)) {
      return t(routine.completions.has(today) ? "schedules.doneToday" : "schedules.forToday");
    }
    const next = nextPlanned(routine, today, settings.weekStart);
    return next ? t("todos.next", { day: timeWords.day(next) }) : t("schedules.noDatesAhead");
  }
  const facts = [
    words.frequency(routine.schedule),
    time && timeWords.time(time),
    minutes && timeWords.duration(minutes),
  ];

  return (
    <div className="space-y-3">
      <p className="text-sm text-soft">{facts.filter(Boolean).join(" · ")}</p>
      <WeekDots routine={routine} />
      <p className="flex flex-wrap justify-between gap-x-3 text-sm text-soft">
        <span>{ahead()} </span>
        {done > 0 && !target && <span>{t("schedules.total", { count: done })}</span>}
      </p>
    </div>
  );
}
