import { hasAnything } from "#core/looking-back/day-log.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Card } from "#web/ui/card.tsx";
import { useDays } from "./day-sources.tsx";
import { DayThings } from "./day-things.tsx";

/** Beside an entry, as a reminder of what there is to write about. */
export function DayCard({ day }: { day: Day }) {
  const { t } = useTexts();
  const log = useDays({ from: day, to: day })?.logs.find(hasAnything);
  if (!log) return null;
  return (
    <Card title={t("lookingBack.thatDay")}>
      <DayThings log={log} />
    </Card>
  );
}
