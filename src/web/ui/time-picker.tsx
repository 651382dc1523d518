import type { Clock } from "#core/settings/settings.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Select } from "./fields.tsx";

const twoDigits = (count: number) =>
  Array.from({ length: count }, (_, number) => String(number).padStart(2, "0"));

interface Props {
  label: string;
  /** HH:MM. */
  value: string;
  clock: Clock;
  onChange: (time: string) => void;
}

/** The browser's own time field would not follow the choice of 12 or 24 hours. */
export function TimePicker({ label, value, clock, onChange }: Props) {
  const { t, format } = useTexts();
  const [hour, minute] = value.split(":");
  return (
    <fieldset aria-label={label} className="flex items-center gap-2">
      <Select
        aria-label={t("common.hour")}
        value={hour}
        onChange={({ target }) => onChange(`${target.value}:${minute}`)}
      >
        {twoDigits(24).map((option) => (
          <option key={option} value={option}>
            {format.hour(Number(option), clock)}
          </option>
        ))}
      </Select>
      :
      <Select
        aria-label={t("common.minute")}
        value={minute}
        onChange={({ target }) => onChange(`${hour}:${target.value}`)}
      >
        {twoDigits(60).map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    </fieldset>
  );
}
