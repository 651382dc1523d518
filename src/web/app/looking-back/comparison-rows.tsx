import { MOOD_LEVELS } from "#core/journal/mood.ts";
import { nearestMood } from "#core/journal/mood-history.ts";
import type { Comparison, Pattern } from "#core/patterns/patterns.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { LEVEL_BACKGROUNDS } from "#web/ui/mood-icon.tsx";

/** A tag or an event is in the records or it is not. Of a meal or a workout, only that much is known. */
const sidesOf = (kind: Comparison["kind"]) =>
  [
    ["with", "daysWith"],
    ["without", kind === "exercise" || kind === "breakfast" ? "daysUnlogged" : "daysWithout"],
  ] as const;

export function PatternRow({ kind, tag, verdict, days, levels }: Pattern) {
  const { t, format } = useTexts();
  return (
    <li className="space-y-2 rounded-control bg-page p-3 sm:p-4">
      <h3 className="text-lg wrap-anywhere">
        {t(`patterns.${verdict}`, { with: t(`patterns.with.${kind}`, { tag: `#${tag}` }) })}
      </h3>
      {sidesOf(kind).map(([side, words]) => (
        <div key={side}>
          <p className="flex justify-between gap-3 text-sm">
            <span>{t(`patterns.${words}`, { count: days[side] })} </span>
            <span className="font-semibold tabular-nums">
              {t("history.outOfFive", { level: format.number(levels[side], 1, 1) })}
            </span>
          </p>
          <div
            className={`mt-1 h-3 rounded-full ${LEVEL_BACKGROUNDS[MOOD_LEVELS[nearestMood(levels[side])]]}`}
            style={{ width: `${levels[side] * 20}%` }}
          />
        </div>
      ))}
      {days.unknown > 0 && (
        <p className="text-sm text-soft">{t("patterns.daysUnknown", { count: days.unknown })}</p>
      )}
    </li>
  );
}

/** What was compared and said nothing, with the days that there were to go on. */
export function QuietRows({ rows }: { rows: Exclude<Comparison, Pattern>[] }) {
  const { t } = useTexts();
  return (
    <ul className="divide-y">
      {rows.map(({ kind, tag, verdict, days }) => (
        <li key={`${kind} ${tag}`} className="py-2.5">
          <p className="flex flex-wrap items-baseline justify-between gap-x-3">
            <span className="font-semibold wrap-anywhere">
              {kind === "tag" ? `#${tag}` : t(`patterns.names.${kind}`)}{" "}
            </span>
            <span className="text-sm">{t(`patterns.verdicts.${verdict}`)} </span>
          </p>
          <p className="text-sm text-soft">
            {[
              ...sidesOf(kind).map(([side, words]) =>
                t(`patterns.${words}`, { count: days[side] }),
              ),
              days.unknown > 0 && t("patterns.daysUnknown", { count: days.unknown }),
            ]
              .flatMap((count) => (count ? count.replaceAll(" ", "\u00a0") : []))
              .join(" · ")}
          </p>
        </li>
      ))}
    </ul>
  );
}
