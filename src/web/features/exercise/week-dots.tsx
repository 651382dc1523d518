import { clsx } from "clsx";
import { Check } from "lucide-react";
import { isFlexible, isPlanned, type Routine } from "#core/exercise/routine.ts";
import { daysOfWeek, weekdayOf } from "#core/time/calendar.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useExerciseWords } from "./use-exercise-words.ts";

/** This week as a picture. A missed day looks like any other day off. */
export function WeekDots({ routine }: { routine: Routine }) {
  const { format } = useTexts();
  const { today, settings } = useMember();
  const { week } = useExerciseWords();

  return (
    <div>
      <p className="sr-only">{week(routine)}</p>
      <div aria-hidden className="grid max-w-sm grid-cols-7 gap-1 text-center text-xs text-soft">
        {daysOfWeek(today, settings.weekStart).map((day) => {
          const isDone = routine.completions.has(day);
          const isAhead =
            day >= today &&
            !isFlexible(routine.schedule) &&
            isPlanned(routine, day, settings.weekStart);
          return (
            <div key={day} className={clsx(day === today && "font-bold text-ink")}>
              <span
                className={clsx(
                  "mb-0.5 flex h-5 items-center justify-center rounded-md",
                  isDone ? "bg-accent text-on-accent" : "bg-page",
                )}
              >
                {isDone && <Check size={14} />}
                {!isDone && isAhead && <span className="size-1.5 rounded-full bg-accent" />}
              </span>
              {format.weekdayName(weekdayOf(day), "short")}
            </div>
          );
        })}
      </div>
    </div>
  );
}
