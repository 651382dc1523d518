import { useNavigate } from "@tanstack/react-router";
import { NotebookPen, SearchX } from "lucide-react";
import { useDeferredValue, useMemo, useRef } from "react";
import {
  type EntryFilter,
  filterSchema,
  matchesFilter,
  sameDayInEarlierYears,
} from "#core/journal/filter.ts";
import { findEntries } from "#core/journal/search.ts";
import { searchTerms } from "#core/journal/search-terms.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import type { DayParts } from "./day-parts.ts";
import { EntryFilters } from "./entry-filters.tsx";
import { EntryRows, type EntryRowsHandle } from "./entry-rows.tsx";
import { NewEntryLink } from "./new-entry-link.tsx";
import { OnThisDay } from "./on-this-day.tsx";
import { useJournal } from "./use-journal.ts";

interface Props {
  search: string;
  onSearch: (search: string) => void;
  returnTo: string | undefined;
  days: DayParts;
}

export function JournalList({ search, onSearch, returnTo, days }: Props) {
  const { t } = useTexts();
  const { today } = useMember();
  const navigate = useNavigate();
  const entries = useJournal();
  const rows = useRef<EntryRowsHandle>(null);

  const query = useQuery();
  const filter = useMemo(() => filterSchema.parse(query), [query]);
  const setFilter = (next: EntryFilter) =>
    void navigate({ to: "/journal", search: next, replace: true, resetScroll: false });

  const settledSearch = useDeferredValue(search).trim();
  const terms = useMemo(() => searchTerms(settledSearch), [settledSearch]);
  const shown = useMemo(() => {
    const matching = (entries ?? []).filter((entry) => matchesFilter(entry, filter));
    return settledSearch ? findEntries(matching, settledSearch) : matching;
  }, [entries, filter, settledSearch]);

  const earlierYears = useMemo(() => {
    const days = sameDayInEarlierYears(today, entries?.at(-1)?.when?.date ?? today);
    return (entries ?? []).filter(({ when }) => when && days.includes(when.date));
  }, [entries, today]);
  const isNarrowed = settledSearch !== "" || Object.values(filter).some(Boolean);

  function clear() {
    onSearch("");
    setFilter({});
  }

  return (
    <Page narrow title={t("pages.journal")} action={entries?.length !== 0 && <NewEntryLink />}>
      <days.Links />
      {!entries && <Loader />}
      {entries?.length === 0 && (
        <OnceArrived>
          <EmptyState
            icon={NotebookPen}
            title={t("journal.emptyTitle")}
            text={t("journal.emptyHelp")}
          >
            <NewEntryLink label={t("journal.writeFirst")} />
          </EmptyState>
        </OnceArrived>
      )}
      {entries && entries.length > 0 && (
        <>
          <EntryFilters
            entries={entries}
            shown={shown}
            search={search}
            onSearch={onSearch}
            filter={filter}
            onFilter={setFilter}
            onJump={(month) => rows.current?.jumpTo(month)}
          />
          <div className={isNarrowed ? "-my-2 flex items-center justify-between gap-3" : "sr-only"}>
            <p role="status" className="text-soft">
              {t("journal.count", { count: shown.length })}
            </p>
            {isNarrowed && (
              <Button look="quiet" className="-mr-3" onClick={clear}>
                {t("journal.clearFilters")}
              </Button>
            )}
          </div>
          {!isNarrowed && <OnThisDay entries={earlierYears} />}
          {shown.length > 0 ? (
            <EntryRows
              ref={rows}
              entries={shown}
              terms={terms}
              returnTo={returnTo}
              DayLine={days.Line}
            />
          ) : (
            <EmptyState
              icon={SearchX}
              title={t("journal.noMatch")}
              text={t("journal.noMatchHelp")}
            />
          )}
        </>
      )}
    </Page>
  );
}
