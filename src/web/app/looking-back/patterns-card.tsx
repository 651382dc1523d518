import { useMemo } from "react";
import type { Entry } from "#core/journal/entry.ts";
import { MAX_GAP_DAYS } from "#core/patterns/factors.ts";
import { comparisonsOf } from "#core/patterns/of-diary.ts";
import { type Comparison, isPattern, MIN_DAYS, patternRange } from "#core/patterns/patterns.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { useProgress } from "#web/store/use-progress.ts";
import { Card } from "#web/ui/card.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { PatternRow, QuietRows } from "./comparison-rows.tsx";
import { useDays } from "./day-sources.tsx";

const RULES = ["days", "exercise", "breakfast", "fullCalendar", "tag", "luck"] as const;

function Comparisons({ all }: { all: Comparison[] }) {
  const { t } = useTexts();
  const found = all.filter(isPattern);
  const quiet = all.filter((comparison) => !isPattern(comparison));
  const tags = quiet.filter(({ kind }) => kind === "tag");
  return (
    <>
      {found.length > 0 && (
        <ul className="mb-3 grid gap-3 md:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]">
          {found.map((pattern) => (
            <PatternRow key={`${pattern.kind} ${pattern.tag}`} {...pattern} />
          ))}
        </ul>
      )}
      <p className="mb-2 text-soft">{t(found.length > 0 ? "patterns.noCause" : "patterns.none")}</p>
      <QuietRows rows={quiet.filter(({ kind }) => kind !== "tag")} />
      {tags.length > 0 && (
        <Fold title={t("patterns.otherTags", { number: tags.length })}>
          <QuietRows rows={tags} />
        </Fold>
      )}
      <Fold title={t("patterns.how")}>
        <ul className="list-disc space-y-2 pl-6 text-soft">
          {RULES.map((rule) => (
            <li key={rule}>{t(`patterns.rules.${rule}`, { least: MIN_DAYS })}</li>
          ))}
        </ul>
      </Fold>
    </>
  );
}

export function PatternsCard({ entries, range }: { entries: Entry[]; range: DayRange }) {
  const { t, format } = useTexts();
  const { from, to } = patternRange(range, useMember().today);
  const days = useDays({ from: addDays(from, -MAX_GAP_DAYS), to: addDays(to, MAX_GAP_DAYS) });
  const showsTags = usePageVisibility().isVisible("journal");
  // What has not arrived yet would be taken for what did not happen.
  const hasArrived = useProgress() === 1;

  const all = useMemo(() => {
    if (!days || !hasArrived) return undefined;
    const logs = days.lacksEvents ? days.logs.map((log) => ({ ...log, events: [] })) : days.logs;
    return comparisonsOf(
      { entries, logs, parts: showsTags ? [...days.parts, "tags"] : days.parts },
      { from, to },
    );
  }, [days, hasArrived, entries, showsTags, from, to]);

  if (all?.length === 0) return null;
  return (
    <Card
      title={t("patterns.title")}
      aside={<p className="text-sm text-soft">{format.range(from, to, "short")}</p>}
    >
      {all ? <Comparisons all={all} /> : <Loader />}
    </Card>
  );
}
