import { useCanGoBack, useNavigate, useRouter } from "@tanstack/react-router";
import { clsx } from "clsx";
import { ArrowLeft, Eye, PenLine, Star, Trash2 } from "lucide-react";
import { type ComponentType, useRef, useState } from "react";
import { entryKind } from "#core/journal/entry.ts";
import type { Edit } from "#core/records/edit.ts";
import { restore, trash } from "#core/records/edits.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useDocumentTitle } from "#web/ui/page.tsx";
import { EntryDetails } from "./entry-details.tsx";
import { EntryText } from "./entry-text.tsx";
import { MoodPicker } from "./mood-picker.tsx";
import { useOpenEntry } from "./use-open-entry.ts";
import { WhenButton } from "./when-button.tsx";

/** Attachments are a feature of their own, which the app hands in. */
export interface WithAttachments {
  Attachments: ComponentType<{ parentId: string; withParent: () => Edit[] }>;
}

interface Props extends WithAttachments {
  id: string;
  record: SyncRecord | undefined;
  usualTags: string[];
}

export function EntryEditor({ id, record, usualTags, Attachments }: Props) {
  const { t } = useTexts();
  const write = useWrite();
  const [router, navigate, canGoBack] = [useRouter(), useNavigate(), useCanGoBack()];
  const open = useOpenEntry(id, record);
  const { entry, change } = open;
  // Today's entry is still being written. An older one is more likely opened to be read.
  const { today } = useMember();
  const [isReading, setReading] = useState(Boolean(entry.content) && entry.when?.date !== today);
  const key = { id, kind: entryKind.name };
  // The entry's own title would end up in the browser's history.
  useDocumentTitle(t("journal.entry"));

  // Going back takes a moment, in which a second tap would go back once more.
  const isLeaving = useRef(false);
  function leave() {
    if (isLeaving.current) return;
    isLeaving.current = true;
    if (canGoBack) router.history.back();
    else void navigate({ to: "/journal", replace: true });
  }

  async function moveToTrash() {
    await open.save();
    if (await write([trash(key)], record && { key: id, text: t("journal.trashed") })) leave();
  }

  return (
    <div className="space-y-3">
      <h1 className="sr-only">{t("journal.entry")}</h1>
      <div className="-mx-2 flex items-center">
        <IconButton icon={ArrowLeft} label={t("common.back")} onClick={leave} />
        <WhenButton when={entry.when} onChange={(when) => change(() => ({ when }))} />
        <Button
          look="quiet"
          icon={isReading ? PenLine : Eye}
          onClick={() => setReading(!isReading)}
          className="ml-auto flex-none"
        >
          <span className="max-sm:sr-only">
            {t(isReading ? "journal.edit" : "journal.preview")}
          </span>
        </Button>
        <IconButton
          icon={Star}
          label={t("journal.favorite")}
          aria-pressed={entry.favorite === true}
          onClick={() => change((stored) => ({ favorite: stored.favorite ? null : true }))}
          className={clsx(entry.favorite && "*:fill-current *:text-warm")}
        />
        <IconButton icon={Trash2} label={t("journal.moveToTrash")} onClick={moveToTrash} />
      </div>

      <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <EntryText isReading={isReading} open={open} storedState={record?.texts.content?.state} />
        <div className="min-w-0 space-y-4 sm:space-y-5">
          <Card title={t("journal.howAreYou")} className="space-y-3">
            <MoodPicker
              value={entry.mood}
              onPick={(mood) => change(() => ({ mood: mood === entry.mood ? null : mood }))}
            />
            <EntryDetails entry={entry} usualTags={usualTags} change={change} />
          </Card>
          <Attachments parentId={id} withParent={() => [open.touch()]} />
        </div>
      </div>

      {/* Below the text, because another device can bring these up in the middle of a sentence. */}
      <div className="sticky bottom-20 empty:hidden lg:bottom-4">
        {record?.erased && <Notice tone="warm">{t("journal.erasedElsewhere")}</Notice>}
        {entry.trashedAt && !record?.erased && (
          <Notice
            tone="warm"
            action={<Button onClick={() => write([restore(key)])}>{t("data.restore")}</Button>}
          >
            {t("journal.inTrash")}
          </Notice>
        )}
      </div>
    </div>
  );
}
