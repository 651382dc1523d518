import { type Average, nearestMood } from "#core/journal/mood-history.ts";
import type { Texts } from "#web/i18n/texts.ts";

/** "Happy, 3.8 of 5, 4 entries": the text behind every point, bar and pixel. */
export function describeAverage({ t, format }: Texts, average: Average | undefined): string {
  if (!average) return t("history.noMood");
  return [
    t(`moods.${nearestMood(average.level)}`),
    t("history.outOfFive", { level: format.number(average.level) }),
    t("journal.count", { count: average.count }),
  ].join(", ");
}
