import { clsx } from "clsx";
import { Gift, PartyPopper } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";

interface Props {
  reward: string;
  /** How many ticks away it is. At zero it is earned. */
  left: number;
  className?: string;
}

export function Reward({ reward, left, className }: Props) {
  const { t } = useTexts();
  const Icon = left > 0 ? Gift : PartyPopper;
  return (
    <p
      className={clsx(
        "flex items-center gap-3 rounded-control bg-warm-tint px-3.5 py-2.5 text-[0.9375rem] font-semibold text-warm wrap-anywhere",
        className,
      )}
    >
      <Icon size={18} />
      {left > 0 ? t("reward.ahead", { count: left, reward }) : t("reward.earned", { reward })}
    </p>
  );
}
