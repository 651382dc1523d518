import { type DoseRecord, doseRecords } from "#core/looking-back/tallies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import type { Days } from "./day-sources.tsx";
import { SectionCard } from "./period-cards.tsx";

/** The latest ones. The table counts them all. */
const MAX_MISSED = 60;
const OUTCOMES = ["done", "skipped", "missed"] as const;

function Repeat({ record, withYear }: { record: DoseRecord; withYear: boolean }) {
  const { t, format } = useTexts();
  const words = useTimeWords();
  const { title, done, total, times, missedDoses } = record;
  const missed = missedDoses
    .slice(-MAX_MISSED)
    .map(({ day, due }) =>
      [
        format.date(day, { width: "short", year: withYear }),
        times.length > 1 && due && words.time(due),
      ]
        .filter(Boolean)
        .join(" ")
        .replaceAll(" ", "\u00a0"),
    );
  const earlier = missedDoses.length - missed.length;
  const heads = {
    done: t("summary.taken"),
    skipped: t("todos.skipped"),
    missed: t("todos.missed"),
  };

  return (
    <div className="break-inside-avoid space-y-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="min-w-0 font-sans font-semibold">{title?.trim() || t("common.untitled")}</h3>
        <p>{t("summary.takenOf", { done, total })}</p>
      </div>
      <table className="w-full text-right tabular-nums max-sm:text-sm">
        <thead className="text-sm text-soft">
          <tr className="*:py-1 *:font-normal">
            <th scope="col" className="text-left">
              {t("summary.due")}
            </th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col">
                {heads[outcome]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {times.map((time) => (
            <tr key={time.due} className="border-t *:py-1.5">
              <th scope="row" className="text-left font-normal">
                {time.due ? words.time(time.due) : t("summary.anyTime")}
              </th>
              {OUTCOMES.map((outcome) => (
                <td key={outcome}>{format.number(time[outcome])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {missed.length > 0 && (
        <p className="text-sm">
          <span className="font-semibold text-warm">{t("summary.missedOn")} </span>
          {missed.join(", ")}
          {earlier > 0 && `. ${t("lookingBack.andMore", { number: earlier })}`}
        </p>
      )}
    </div>
  );
}

export function DosesCard({ logs, range }: Days) {
  const { t } = useTexts();
  const records = doseRecords(logs);
  const withYear = range.from.slice(0, 4) !== range.to.slice(0, 4);
  return (
    <SectionCard section="doses" isEmpty={records.length === 0}>
      <div className="space-y-5">
        {records.map((record) => (
          <Repeat key={record.taskId} record={record} withYear={withYear} />
        ))}
      </div>
      {records.some(({ missed }) => missed > 0) && (
        <p className="mt-2 text-sm text-soft">{t("summary.missedMeans")}</p>
      )}
    </SectionCard>
  );
}
