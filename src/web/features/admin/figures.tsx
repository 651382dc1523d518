import clsx from "clsx";
import { CARD } from "#web/ui/card.tsx";

/** Sums come as a list, with a line for each currency. */
export type Figure = [label: string, value: string | string[], note?: string];

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl className="flex flex-wrap gap-3">
      {figures.map(([label, value, note]) => (
        <div
          key={label}
          className={clsx(
            CARD,
            "min-w-0 grow basis-2/5 p-3 sm:p-4 md:basis-1/5",
            Array.isArray(value) && "max-sm:basis-full",
          )}
        >
          <dt className="text-sm font-semibold text-soft wrap-anywhere">{label}</dt>
          {[value].flat().map((line) => (
            <dd key={line} className="font-serif text-xl wrap-anywhere sm:text-2xl">
              {line}
            </dd>
          ))}
          {note && <dd className="text-sm text-soft">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
