import { clsx } from "clsx";
import { useTexts } from "#web/i18n/texts.ts";
import { SECOND_MS } from "./use-time-left.ts";

interface Props {
  left: number;
  length: number;
  caption: string;
  isRunning: boolean;
}

/** A ring that empties, so that the time left is seen without being read. */
export function TimerDial({ left, length, caption, isRunning }: Props) {
  const { t } = useTexts();
  const seconds = Math.ceil(left / SECOND_MS);
  const share = length > 0 ? left / length : 0;
  const ring = { cx: 50, cy: 50, r: 44, fill: "none", strokeWidth: 12 };
  return (
    <div className="relative mx-auto size-52 sm:size-72">
      <svg viewBox="0 0 100 100" aria-hidden className="-scale-x-100">
        <circle {...ring} className={left > 0 ? "stroke-tint" : "stroke-warm-tint"} />
        <circle
          {...ring}
          pathLength={1}
          strokeDasharray={share < 1 ? `${share} 1` : undefined}
          transform="rotate(-90 50 50)"
          className={clsx(isRunning ? "stroke-accent" : "stroke-edge", left === 0 && "hidden")}
        />
      </svg>
      <div className="absolute inset-0 flex flex-col items-center justify-center">
        <p
          role="timer"
          aria-label={t("focus.timeLeft")}
          className="text-4xl font-semibold tabular-nums sm:text-6xl"
        >
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </p>
        <p role="status" className="max-w-32 text-center text-sm text-soft">
          {caption}
        </p>
      </div>
    </div>
  );
}
