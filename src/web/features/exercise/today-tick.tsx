import type { Routine } from "#core/exercise/routine.ts";
import { useMember } from "#web/store/member.tsx";
import { TickBox } from "#web/ui/tick-box.tsx";
import { useComplete } from "./use-complete.ts";
import { useExerciseWords } from "./use-exercise-words.ts";

/** Any day counts, so it is there also when nothing is planned for today. */
export function TodayTick({ routine }: { routine: Routine }) {
  const { today } = useMember();
  const { name } = useExerciseWords();
  const setDone = useComplete();
  return (
    <TickBox
      label={name(routine.schedule)}
      checked={routine.completions.has(today)}
      onChange={(isDone) => setDone(routine, today, isDone)}
      className="z-10 -ml-2.5"
    />
  );
}
