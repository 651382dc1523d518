import { Link } from "@tanstack/react-router";
import { PenLine } from "lucide-react";
import { useEffect } from "react";
import { v7 } from "uuid";
import { type Entry, entryKind, newEntryValues } from "#core/journal/entry.ts";
import type { Mood } from "#core/journal/mood.ts";
import { put } from "#core/records/edits.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { openCheckIn } from "#web/store/open-check-in.ts";
import { useLive } from "#web/store/use-live.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { type ChangeEntry, EntryDetails } from "./entry-details.tsx";
import { MoodPicker } from "./mood-picker.tsx";
import { readUsualTags } from "./use-entries.ts";

/** Within this time another tap corrects a check-in. After it, a tap is a new one. */
const OPEN_MS = 15 * MINUTE_MS;
/** Until then a check-in may be missing from the entries only because it is being stored. */
const STORING_MS = 1000;

const finish = () => openCheckIn.set(undefined);

interface Props {
  /** Today's, newest first. */
  entries: Entry[];
  canWrite: boolean;
}

/** One tap saves a mood. For a while, further taps add to that same entry. */
export function CheckIn({ entries, canWrite }: Props) {
  const { t } = useTexts();
  const { account, settings } = useMember();
  // Read apart from Home's entries, which need not wait for them.
  const tags = useLive(() => readUsualTags(account.db), [account]);
  const write = useWrite();
  const open = useObservable(openCheckIn);
  const entry = entries.find(({ id }) => id === open?.id);

  useEffect(() => {
    if (!open) return;
    const timer = setTimeout(finish, open.at + OPEN_MS - Date.now());
    return () => clearTimeout(timer);
  }, [open]);

  function pick(mood: Mood) {
    const now = Date.now();
    // A sleeping phone's timer is late, so the time is checked here too.
    const isOpen = open && Math.abs(now - open.at) < (entry ? OPEN_MS : STORING_MS);
    const target = isOpen ? open : { id: v7(), at: now };
    openCheckIn.set(target);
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
      {entry && tags && (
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
            <Button look="quiet" onClick={finish}>
              {t("common.done")}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
