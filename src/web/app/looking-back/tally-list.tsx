import type { Tally } from "#core/looking-back/tallies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";

/** Years of single tasks would bury the rest of a summary. */
const MAX_ROWS = 80;

interface CountProps {
  rows: readonly { name: string; count: string }[];
  /** A last line, for what is left out. */
  more?: string | false;
}

export function CountList({ rows, more }: CountProps) {
  return (
    <ul className="gap-x-12 [column-rule:1px_solid_var(--color-line)] roomy:columns-2">
      {rows.map(({ name, count }, index) => (
        <li
          key={index}
          className="flex break-inside-avoid items-baseline justify-between gap-3 py-1.5 print:py-0.5"
        >
          <span className="wrap-anywhere">{name} </span>
          <span className="text-sm whitespace-nowrap text-soft tabular-nums">{count}</span>
        </li>
      ))}
      {more && <li className="py-1.5 text-soft">{more}</li>}
    </ul>
  );
}

export function TallyList({ rows }: { rows: readonly Tally[] }) {
  const { t, format } = useTexts();
  const words = useTimeWords();
  const rest = rows.slice(MAX_ROWS).reduce((sum, { count }) => sum + count, 0);
  return (
    <CountList
      rows={rows.slice(0, MAX_ROWS).map(({ name, count, minutes }) => ({
        name: name || t("common.untitled"),
        count: [count > 1 && `${format.number(count)}×`, minutes > 0 && words.duration(minutes)]
          .filter(Boolean)
          .join(" · "),
      }))}
      more={rest > 0 && t("lookingBack.andMore", { number: rest })}
    />
  );
}
