import type { Routine } from "#core/exercise/routine.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { Reward } from "#web/ui/reward.tsx";

export function TargetProgress({ routine, className }: { routine: Routine; className: string }) {
  const { t } = useTexts();
  const { target, reward } = routine.schedule;
  const done = routine.completions.size;
  if (!target) return null;
  return (
    <div className={`space-y-3 ${className}`}>
      <ProgressBar
        value={done}
        max={target}
        caption={t("common.tally", { done: Math.min(done, target), total: target })}
      />
      {reward?.trim() && <Reward reward={reward} left={target - done} />}
    </div>
  );
}
