import { Link } from "@tanstack/react-router";
import { useLiveQuery } from "dexie-react-hooks";
import { FileQuestion } from "lucide-react";
import { useEffect, useState } from "react";
import { entryKind } from "#core/journal/entry.ts";
import { idSchema } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { loadRecords } from "#web/store/stored-records.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { EntryEditor, type WithAttachments } from "./entry-editor.tsx";
import { readUsualTags } from "./use-entries.ts";

interface Props extends WithAttachments {
  id: string;
  isFresh: boolean;
}

/** A fresh entry is stored with its first letter or tap, so opening one leaves nothing behind. */
export function EntryScreen({ id, isFresh, Attachments }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const [wasOpened, setOpened] = useState(false);

  const found = useLiveQuery(
    () =>
      db.transaction("r", [db.records, db.textStates], async () => ({
        record: (await loadRecords(db, [id])).get(id),
      })),
    [db, id],
  );
  // Read once: a live query would read them again for every word that is saved.
  const [usualTags, setUsualTags] = useState<string[]>();
  useEffect(() => void readUsualTags(db).then(setUsualTags, () => setUsualTags([])), [db]);
  if (!found || !usualTags) return null;

  const { record } = found;
  const canOpen = record
    ? record.kind === entryKind.name && !record.erased
    : isFresh && idSchema.safeParse(id).success;
  if (canOpen && !wasOpened) setOpened(true);

  // An entry that is erased elsewhere stays open here, and the next letter brings it back.
  return canOpen || wasOpened ? (
    <EntryEditor id={id} record={record} usualTags={usualTags} Attachments={Attachments} />
  ) : (
    <EmptyState
      heading="h1"
      icon={FileQuestion}
      title={t("journal.missing")}
      text={t("journal.missingHelp")}
    >
      <Link to="/journal" className={buttonClass("primary")}>
        {t("pages.journal")}
      </Link>
    </EmptyState>
  );
}
