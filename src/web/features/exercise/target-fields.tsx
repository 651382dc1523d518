import { MAX_TARGET, type ScheduleValues } from "#core/exercise/schedule.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { OpenItem } from "#web/store/use-open-record.ts";
import { FIELD_GRID, LineField, NumberField } from "#web/ui/record-fields.tsx";

export function TargetFields({ open }: { open: OpenItem<ScheduleValues> }) {
  const { t } = useTexts();
  const { target, reward } = open.item;
  return (
    <div className={`${FIELD_GRID} pb-3`}>
      <NumberField
        label={t("schedules.target")}
        value={target}
        max={MAX_TARGET}
        onChange={(typed) => open.change({ target: typed })}
        onClear={() => open.change({ target: null })}
      />
      <LineField
        label={t("reward.label")}
        placeholder={t("reward.prompt")}
        value={reward}
        onType={(typed) => open.type({ reward: typed })}
      />
      {reward && !target && (
        <p className="text-sm text-soft sm:col-span-2">{t("schedules.needsTarget")}</p>
      )}
    </div>
  );
}
