import { Link } from "@tanstack/react-router";
import { PenLine } from "lucide-react";
import { useEffect, useState } from "react";
import { v7 } from "uuid";
import { CHECK_IN_MS, openCheckIn } from "#core/journal/check-in.ts";
import { type Entry, entryKind, newEntryValues } from "#core/journal/entry.ts";
import type { Mood } from "#core/journal/mood.ts";
import { put } from "#core/records/edits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { type ChangeEntry, EntryDetails } from "./entry-details.tsx";
import { MoodPicker } from "./mood-picker.tsx";

interface Props {
  /** Today's, newest first. */
  entries: Entry[];
  tags: string[];
  canWrite: boolean;
}

/** One tap saves a mood. For a while, further taps add to that same entry. */
export function CheckIn({ entries, tags, canWrite }: Props) {
  const { t } = useTexts();
  const { settings } = useMember();
  const write = useWrite();
  const [open, setOpen] = useState(() => openCheckIn(entries, Date.now()));
  const entry = entries.find(({ id }) => id === open?.id);

  useEffect(() => {
    if (!open) return;
    const timer = setTimeout(setOpen, open.at + CHECK_IN_MS - Date.now(), undefined);
    return () => clearTimeout(timer);
  }, [open]);

  function pick(mood: Mood) {
    const now = Date.now();
    // A sleeping phone's timer is late, so the time is checked here too.
    const target = open && now - open.at < CHECK_IN_MS ? open : { id: v7(), at: now };
    setOpen(target);
    const values = { mood, updatedAt: new Date(now).toISOString(), trashedAt: null };
    const edit = put(entryKind, target.id, values, { initial: newEntryValues(now, settings) });
    void write([edit], { key: "mood", text: t("journal.moodSaved") });
  }

  const change: ChangeEntry = (decide) => {
    const updatedAt = new Date().toISOString();
    if (entry)
      void write([put(entryKind, entry.id, (stored) => ({ ...decide(stored), updatedAt }))]);
  };

  return (
    <Card title={t("journal.howAreYou")} className="space-y-3">
      <MoodPicker value={entry?.mood} onPick={pick} />
      {entry && (
        <div className="animate-rise space-y-3 border-t pt-3">
          <EntryDetails key={entry.id} entry={entry} usualTags={tags} change={change} />
        </div>
      )}
      {(canWrite || entry) && (
        <div className="-mx-3 -mb-2 flex flex-wrap justify-between">
          {canWrite && (
            <Link
              to="/journal"
              search={{ entry: entry?.id ?? "new" }}
              className={buttonClass("quiet")}
            >
              <PenLine size={18} />
              {t("journal.writeAboutIt")}
            </Link>
          )}
          {entry && (
            <Button look="quiet" onClick={() => setOpen(undefined)}>
              {t("common.done")}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
