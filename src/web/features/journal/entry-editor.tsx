import { clsx } from "clsx";
import { Eye, PenLine, Star } from "lucide-react";
import { type ComponentType, useState } from "react";
import { entryKind, newEntryValues } from "#core/journal/entry.ts";
import type { Edit } from "#core/records/edit.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { daySchema } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { updatedNow, useOpenRecord } from "#web/store/use-open-record.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Editor } from "#web/ui/editor.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import type { DayParts } from "./day-parts.ts";
import { EntryDetails } from "./entry-details.tsx";
import { EntryText } from "./entry-text.tsx";
import { MoodPicker } from "./mood-picker.tsx";
import { WhenButton } from "./when-button.tsx";

/** Attachments are a feature of their own, which the app hands in. */
export interface WithAttachments {
  Attachments: ComponentType<{ parentId: string; withParent: () => Edit[] }>;
}

interface Props extends WithAttachments {
  id: string;
  record: SyncRecord | undefined;
  usualTags: string[];
  DayCard: DayParts["Card"];
}

export function EntryEditor({ id, record, usualTags, Attachments, DayCard }: Props) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const date = daySchema.safeParse(useQuery().day).data;
  // An entry that is begun from an earlier day is about that day, at no time in particular.
  const fresh = () => ({
    ...newEntryValues(Date.now(), settings),
    ...(date && date < today && { when: { date } }),
  });
  const open = useOpenRecord(entryKind, id, record, { fresh, touched: updatedNow });
  const { item: entry, change } = open;
  // Today's entry is still being written. An older one is more likely opened to be read.
  const [isReading, setReading] = useState(Boolean(entry.content) && entry.when?.date !== today);

  const tools = (
    <>
      <WhenButton when={entry.when} onChange={(when) => change(() => ({ when }))} />
      <Button
        look="quiet"
        icon={isReading ? PenLine : Eye}
        onClick={() => setReading(!isReading)}
        className="ml-auto flex-none"
      >
        <span className="max-sm:sr-only">{t(isReading ? "journal.edit" : "journal.preview")}</span>
      </Button>
      <IconButton
        icon={Star}
        label={t("journal.favorite")}
        aria-pressed={entry.favorite === true}
        onClick={() => change((stored) => ({ favorite: stored.favorite ? null : true }))}
        className={clsx(entry.favorite && "*:fill-current *:text-warm")}
      />
    </>
  );

  return (
    <Editor wide name={t("journal.entry")} open={open} page="/journal" tools={tools}>
      <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <EntryText isReading={isReading} open={open} />
        <div className="min-w-0 space-y-4 sm:space-y-5">
          <Card title={t("journal.howAreYou")} className="space-y-3">
            <MoodPicker
              value={entry.mood}
              onPick={(mood) => change(() => ({ mood: mood === entry.mood ? null : mood }))}
            />
            <EntryDetails entry={entry} usualTags={usualTags} change={change} />
          </Card>
          <Attachments parentId={id} withParent={() => [open.edit({})]} />
          {entry.when && <DayCard day={entry.when.date} />}
        </div>
      </div>
    </Editor>
  );
}
