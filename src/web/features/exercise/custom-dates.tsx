import { X } from "lucide-react";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";
import { DatePicker } from "#web/ui/date-picker.tsx";

interface Props {
  dates: readonly Day[];
  onToggle: (day: Day) => void;
}

export function CustomDates({ dates, onToggle }: Props) {
  const { t } = useTexts();
  const words = useTimeWords();
  const { today, settings } = useMember();
  const ahead = dates.filter((date) => date >= today).sort();

  return (
    <div className="grid min-w-0 gap-x-8 sm:col-span-2 sm:grid-cols-2">
      <div className="min-w-0 max-[359px]:-mx-3">
        <DatePicker
          value={undefined}
          chosen={dates}
          today={today}
          weekStart={settings.weekStart}
          onChange={onToggle}
        />
      </div>
      <ChipGroup label={t("schedules.dates")}>
        {ahead.length === 0 && <p className="text-sm text-soft">{t("schedules.pickDates")}</p>}
        {ahead.map((date) => (
          <Chip
            key={date}
            icon={X}
            aria-label={t("editor.remove", { title: words.date(date) })}
            onClick={() => onToggle(date)}
          >
            {words.date(date)}
          </Chip>
        ))}
      </ChipGroup>
    </div>
  );
}
