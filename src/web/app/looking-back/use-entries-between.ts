import { type Entry, entryKind } from "#core/journal/entry.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { forList } from "#web/features/journal/use-entries.ts";
import { useMember } from "#web/store/member.tsx";
import { readItemsBetween } from "#web/store/read.ts";
import { useLive } from "#web/store/use-live.ts";

/** Oldest first. Undefined until these very days have been read. */
export function useEntriesBetween({ from, to }: DayRange): Entry[] | undefined {
  const { account, settings } = useMember();
  const read = useLive(async () => {
    const stored = await readItemsBetween(account.db, entryKind, from, to);
    return {
      from,
      to,
      entries: (await forList(account.db, stored, settings.dayStartsAt)).reverse(),
    };
  }, [account, from, to, settings.dayStartsAt]);
  return read?.from === from && read.to === to ? read.entries : undefined;
}
