import { Link } from "@tanstack/react-router";
import { useMemo } from "react";
import type { RoutePath } from "#core/access/routes.ts";
import { feedEventKind } from "#core/calendar/feed.ts";
import { excerptOf } from "#core/journal/excerpt.ts";
import { searchTerms } from "#core/journal/search-terms.ts";
import { parentIdOf, type RecordSummary } from "#core/records/record.ts";
import { bodyOf, dateOf, type RecordIndex } from "#core/search/record-index.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { type Place, placeOf, useRecordName } from "#web/ui/use-record-name.ts";
import { useIndex } from "./use-index.ts";

interface Props {
  query: string;
  /** The pages that this device shows. */
  pages: RoutePath[];
  onLeave: () => void;
}

/** A file or an ingredient is shown with what it belongs to. An event opens on its day. */
function whereShown(record: RecordSummary, index: RecordIndex): Place | undefined {
  const parent = index.get(parentIdOf(record) ?? "");
  if (record.kind !== "event" && record.kind !== feedEventKind.name) {
    return (
      placeOf(record) ??
      (parent && /attachment|ingredient/.test(record.kind) ? placeOf(parent) : undefined)
    );
  }
  if (record.fields.cancelled?.value) return undefined;
  const isSeries = Boolean(record.fields.repeat?.value);
  return {
    to: "/calendar",
    search: { date: isSeries ? undefined : dateOf(record), event: parent ? undefined : record.id },
  };
}

export function Found({ query, pages, onLeave }: Props) {
  const { t } = useTexts();
  const nameOf = useRecordName();
  const ready = useIndex(useMember().account.db);
  const results = useMemo(() => {
    if (!ready) return undefined;
    const placeFor = (record: RecordSummary) => whereShown(record, ready.index);
    const records = ready.index.find(query, (record) =>
      pages.some((page) => page === placeFor(record)?.to),
    );
    return records.flatMap((record) => {
      const place = placeFor(record);
      return place ? { record, place, excerpt: excerptOf(bodyOf(record), searchTerms(query)) } : [];
    });
  }, [ready, query, pages]);

  if (!query.trim()) return null;
  return (
    <section aria-label={t("capture.found")} className="border-t pt-3">
      <p role="status" className="text-sm font-semibold text-soft">
        {t(
          results
            ? results.length > 0
              ? "capture.found"
              : "capture.nothingFound"
            : "capture.searching",
        )}
      </p>
      <ul className="-mx-2">
        {results?.map(({ record, place, excerpt }) => {
          const { title, details } = nameOf(
            record.kind === feedEventKind.name ? { ...record, kind: "event" } : record,
          );
          const isUntitled = title === excerptOf(bodyOf(record).split("\n", 1)[0] ?? "");
          return (
            <li key={record.id}>
              <Link
                {...place}
                data-step
                onClick={onLeave}
                className="block rounded-control px-2 py-1.5 -outline-offset-2 hover:bg-tint"
              >
                <span className="block truncate font-semibold">{isUntitled ? excerpt : title}</span>
                <span className="block truncate text-sm text-soft">
                  {[...details, !isUntitled && excerpt].filter(Boolean).join(" · ")}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
