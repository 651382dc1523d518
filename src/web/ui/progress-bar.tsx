import { useTexts } from "#web/i18n/texts.ts";

interface Props {
  value: number;
  max: number;
  /** The same in words, beside the bar. */
  caption?: string;
  /** What it measures, where several are on one screen. */
  label?: string;
}

export function ProgressBar({ value, max, caption, label }: Props) {
  const { t } = useTexts();
  return (
    <div className="flex items-center gap-3">
      <progress
        aria-label={label ?? t("common.progress")}
        value={value}
        max={Math.max(max, 1)}
        className="h-2 min-w-0 flex-1 appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:rounded-full [&::-webkit-progress-value]:bg-accent"
      />
      {caption && <span className="min-w-10 text-right text-sm text-soft">{caption} </span>}
    </div>
  );
}
