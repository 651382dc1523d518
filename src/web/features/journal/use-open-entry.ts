import { useEffect, useMemo, useState } from "react";
import { type EntryValues, entryKind, newEntryValues } from "#core/journal/entry.ts";
import { mergeTextEdit } from "#core/records/draft.ts";
import { put } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import { saveText } from "#core/records/long-text.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { useMember } from "#web/store/member.tsx";
import { OpenRecord } from "#web/store/open-record.ts";
import { useWrite } from "#web/store/use-write.ts";
import type { ChangeEntry } from "./entry-details.tsx";

const touched = () => ({ updatedAt: new Date().toISOString() });

/** An entry as its editor holds it, with the ways to change it. */
export function useOpenEntry(id: string, record: SyncRecord | undefined) {
  const { account, settings } = useMember();
  const write = useWrite();
  const [open] = useState(
    () =>
      new OpenRecord(
        account,
        { kind: entryKind, id, textName: "content" },
        record?.texts.content?.state,
      ),
  );

  const stored = useMemo(
    () => (record?.erased ? undefined : record && readRecord(entryKind, record)),
    [record],
  );
  const [entry, setEntry] = useState<EntryValues>(
    () => stored ?? newEntryValues(Date.now(), settings),
  );
  if (stored && stored !== entry) setEntry(stored);

  useEffect(() => {
    const { when, title, mood, energy, tags, favorite, createdAt } = entry;
    open.initial = { when, title, mood, energy, tags, favorite, createdAt };
  }, [open, entry]);
  useEffect(() => () => void open.save(), [open]);

  const editOf = (decide: Parameters<ChangeEntry>[0]) => {
    // If the entry was erased elsewhere, this write has to carry its text back too.
    const texts = record?.erased && { content: mergeTextEdit(saveText(open.document).state) };
    const options = { initial: open.initial, texts };
    return put(entryKind, id, (current) => ({ ...decide(current), ...touched() }), options);
  };
  const change: ChangeEntry = (decide) => void write([editOf(decide)]);

  return {
    entry,
    document: open.document,
    save: () => open.save(),
    change,
    /** An edit that makes sure that the entry exists, for writing along with a child. */
    touch: () => editOf(() => ({})),
    typeTitle: (title: string) => open.set({ title: title || null, ...touched() }),
    typeText: (text: string, caret: number) => open.type(text, caret, touched()),
  };
}
