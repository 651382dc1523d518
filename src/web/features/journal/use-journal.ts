import { useEffect, useMemo } from "react";
import { attachmentKind, inAttachedOrder } from "#core/attachments/attachment.ts";
import type { Entry } from "#core/journal/entry.ts";
import { wordsOf } from "#core/journal/search.ts";
import { useMember } from "#web/store/member.tsx";
import { pace } from "#web/store/pace.ts";
import { readItems } from "#web/store/read.ts";
import { useAllEntries } from "#web/store/use-all-entries.ts";
import { useLive } from "#web/store/use-live.ts";
import { asList } from "./use-entries.ts";

async function prepareSearch(entries: Entry[], signal: AbortSignal): Promise<void> {
  const rest = pace();
  for (const entry of entries) {
    if (signal.aborted) return;
    wordsOf(entry);
    await rest();
  }
}

/** All of the journal, newest first. */
export function useJournal(): Entry[] | undefined {
  const { account, settings } = useMember();
  const all = useAllEntries(account.db);
  const files = useLive(() => readItems(account.db, attachmentKind), [account]);
  const entries = useMemo(
    () => all && files && asList(all, inAttachedOrder(files), settings.dayStartsAt),
    [all, files, settings.dayStartsAt],
  );

  useEffect(() => {
    const stop = new AbortController();
    void prepareSearch(entries ?? [], stop.signal);
    return () => stop.abort();
  }, [entries]);
  return entries;
}
