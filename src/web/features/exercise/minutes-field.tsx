import { MAX_MINUTES } from "#core/exercise/workout.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { NumberField } from "#web/ui/record-fields.tsx";

interface Props {
  value: number | undefined;
  onType: (minutes: number | null) => void;
}

export function MinutesField({ value, onType }: Props) {
  const { t } = useTexts();
  return (
    <NumberField
      label={t("exercise.minutes")}
      value={value}
      max={MAX_MINUTES}
      onChange={onType}
      onClear={() => onType(null)}
    />
  );
}
