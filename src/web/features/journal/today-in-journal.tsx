import type { Entry } from "#core/journal/entry.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { EntryLink, ROW_IN_CARD } from "./entry-link.tsx";
import { NewEntryLink } from "./new-entry-link.tsx";

export function TodayInJournal({ entries }: { entries: Entry[] }) {
  const { t, format } = useTexts();
  const { clock } = useMember().settings;
  return (
    <Card title={t("journal.today")} className="space-y-3">
      {entries.length === 0 ? (
        <p className="text-soft">{t("journal.nothingToday")}</p>
      ) : (
        <ul className="space-y-1">
          {entries.map((entry) => (
            <li key={entry.id}>
              <EntryLink
                entry={entry}
                caption={entry.when?.time && format.time(entry.when.time, clock)}
                className={ROW_IN_CARD}
              />
            </li>
          ))}
        </ul>
      )}
      <NewEntryLink />
    </Card>
  );
}
