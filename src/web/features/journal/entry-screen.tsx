import { useEffect, useState } from "react";
import { entryKind } from "#core/journal/entry.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { RecordScreen } from "#web/ui/record-screen.tsx";
import type { DayParts } from "./day-parts.ts";
import { EntryEditor, type WithAttachments } from "./entry-editor.tsx";
import { readUsualTags } from "./use-entries.ts";

interface Props extends WithAttachments {
  id: string;
  isFresh: boolean;
  DayCard: DayParts["Card"];
}

export function EntryScreen({ id, isFresh, ...parts }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  // Read once: a live query would read them again for every word that is saved.
  const [usualTags, setUsualTags] = useState<string[]>();
  useEffect(() => void readUsualTags(db).then(setUsualTags, () => setUsualTags([])), [db]);

  const page = { to: "/journal", name: t("pages.journal") } as const;
  return (
    <RecordScreen kind={entryKind} id={id} isFresh={isFresh} page={page}>
      {(record) =>
        usualTags && <EntryEditor id={id} record={record} usualTags={usualTags} {...parts} />
      }
    </RecordScreen>
  );
}
