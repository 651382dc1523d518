import { useState } from "react";
import type { Entry } from "#core/journal/entry.ts";
import { capitalise } from "#core/text/format.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { EntryLink, ROW_IN_CARD } from "./entry-link.tsx";

/** Ten years would otherwise bury the page. */
const FIRST_SHOWN = 3;

export function OnThisDay({ entries }: { entries: Entry[] }) {
  const { t, format } = useTexts();
  const { today } = useMember();
  const [showsAll, setShowsAll] = useState(false);
  if (entries.length === 0) return null;

  const yearOf = (day: string) => Number(day.slice(0, 4));
  return (
    <Card title={t("journal.onThisDay")}>
      <ul className="-mb-2 space-y-1">
        {entries.slice(0, showsAll ? undefined : FIRST_SHOWN).map((entry) => (
          <li key={entry.id}>
            <EntryLink
              entry={entry}
              caption={
                entry.when &&
                capitalise(format.relative(yearOf(entry.when.date) - yearOf(today), "year"))
              }
              className={ROW_IN_CARD}
            />
          </li>
        ))}
      </ul>
      {entries.length > FIRST_SHOWN && (
        <Button
          look="quiet"
          className="mt-2 -mb-2 -ml-3"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {t(showsAll ? "common.showLess" : "common.showMore")}
        </Button>
      )}
    </Card>
  );
}
