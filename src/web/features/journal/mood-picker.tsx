import { clsx } from "clsx";
import { BatteryFull, BatteryLow, BatteryMedium } from "lucide-react";
import { ENERGIES, type Energy, type Mood, OTHER_MOODS, SCALE_MOODS } from "#core/journal/mood.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";
import { MOOD_ICONS } from "#web/ui/mood-icon.tsx";

const BATTERIES = { low: BatteryLow, medium: BatteryMedium, high: BatteryFull };

interface Props<Value> {
  value: string | undefined;
  onPick: (value: Value) => void;
}

export function MoodPicker({ value, onPick }: Props<Mood>) {
  const { t } = useTexts();
  return (
    <fieldset aria-label={t("journal.mood")} className="@container min-w-0 space-y-2">
      <div className="-mx-1 grid grid-cols-5">
        {SCALE_MOODS.map((mood) => {
          const Icon = MOOD_ICONS[mood];
          return (
            <button
              key={mood}
              type="button"
              aria-pressed={value === mood}
              onClick={() => onPick(mood)}
              className={clsx(
                "flex flex-col items-center gap-1 rounded-control py-2.5 text-xs @max-[18.5rem]:text-[11px] @sm:text-sm",
                value === mood
                  ? "bg-tint font-semibold text-accent ring-1"
                  : "text-soft hover:bg-page",
              )}
            >
              <Icon size={30} />
              {t(`moods.${mood}`)}
            </button>
          );
        })}
      </div>
      <div data-tight className="flex flex-wrap gap-x-1.5 *:flex-auto @max-[18.5rem]:*:basis-1/4">
        {OTHER_MOODS.map((mood) => (
          <Chip key={mood} pressed={value === mood} onClick={() => onPick(mood)}>
            {t(`moods.${mood}`)}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

export function EnergyPicker({ value, onPick }: Props<Energy | null>) {
  const { t } = useTexts();
  return (
    <ChipGroup label={t("journal.energy")}>
      {ENERGIES.map((energy) => (
        <Chip
          key={energy}
          icon={BATTERIES[energy]}
          pressed={value === energy}
          onClick={() => onPick(value === energy ? null : energy)}
        >
          {t(`journal.energies.${energy}`)}
        </Chip>
      ))}
    </ChipGroup>
  );
}
