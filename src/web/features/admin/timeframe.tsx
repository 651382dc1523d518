import { TIMEFRAMES } from "#core/admin/timeframe.ts";
import { oneOf } from "#core/records/kind.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Select } from "#web/ui/fields.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { useShow } from "#web/ui/use-show.ts";
import { RefreshButton } from "./loaded.tsx";

export const useTimeframe = () => ({ timeframe: oneOf(TIMEFRAMES, useQuery().timeframe) ?? "30d" });

export function TimeframeBar({ onRefresh }: { onRefresh?: () => void }) {
  const { t } = useTexts();
  const show = useShow("/admin");
  return (
    <div className="flex items-center justify-between gap-x-2">
      <Select
        aria-label={t("admin.timeframe")}
        value={useTimeframe().timeframe}
        onChange={({ target }) => show({ timeframe: target.value })}
      >
        {TIMEFRAMES.map((timeframe) => (
          <option key={timeframe} value={timeframe}>
            {t(`admin.timeframes.${timeframe}`)}
          </option>
        ))}
      </Select>
      <RefreshButton onClick={onRefresh} />
    </div>
  );
}
