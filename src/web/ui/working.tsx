import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "./button.tsx";
import { ProgressBar } from "./progress-bar.tsx";

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  onCancel?: (() => void) | undefined;
}

/** Long work: what it is, how far it has come, and the way to stop it. */
export function Working({ label, share, onCancel }: Props) {
  const { t, format } = useTexts();
  return (
    <div className="flex flex-col gap-3">
      <p role="status">{label}</p>
      <ProgressBar label={label} value={share} max={1} caption={format.percent(share)} />
      {onCancel && (
        <Button className="sm:self-start" onClick={onCancel}>
          {t("common.cancel")}
        </Button>
      )}
    </div>
  );
}
