import { Pause, Play, Plus } from "lucide-react";
import type { Run } from "#core/focus/timer.ts";
import { extended, paused, resumed } from "#core/focus/timer-edits.ts";
import { REMINDER_WORDS } from "#core/reminders/words.ts";
import { nowAt } from "#core/time/now.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { TimerDial } from "./timer-dial.tsx";
import { useTimeLeft } from "./use-time-left.ts";

const MORE_MINUTES = 5;

export function RunningTimer({ run, onChange }: { run: Run; onChange: (run: Run) => void }) {
  const { t, language } = useTexts();
  const { settings } = useMember();
  const words = useTimeWords();
  const left = useTimeLeft(run);
  const { endsAt } = run;
  const isRunning = endsAt !== undefined;
  const more = words.duration(MORE_MINUTES);

  function caption(): string {
    if (left === 0) return REMINDER_WORDS[language].timeIsUp;
    if (!isRunning) return t("focus.paused");
    return t("focus.until", { time: words.time(nowAt(endsAt, settings).time) });
  }

  return (
    <>
      <TimerDial left={left} length={run.length} caption={caption()} isRunning={isRunning} />
      <div className="flex flex-wrap justify-center gap-2">
        {left > 0 && (
          <Button
            icon={isRunning ? Pause : Play}
            className="max-sm:px-3"
            onClick={() => onChange((isRunning ? paused : resumed)(run, Date.now()))}
          >
            {t(isRunning ? "focus.pause" : "focus.resume")}
          </Button>
        )}
        <Button
          icon={Plus}
          aria-label={t("focus.add", { length: more })}
          className="max-sm:px-3"
          onClick={() => onChange(extended(run, MORE_MINUTES, Date.now()))}
        >
          {more}
        </Button>
      </div>
    </>
  );
}
