import type { Attachment } from "#core/attachments/attachment.ts";
import { type Entry, entryKind, newestFirst } from "#core/journal/entry.ts";
import { isBlank, sameDayInEarlierYears } from "#core/journal/filter.ts";
import { mostUsedTags } from "#core/journal/tags.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { readAttachments } from "#web/store/files/read-attachments.ts";
import { useMember } from "#web/store/member.tsx";
import { readFirstDay, readItemsBetween, readLatestItems } from "#web/store/read.ts";
import { useLive } from "#web/store/use-live.ts";

/** Suggestions come from recent entries, so they follow the member's life and cost little. */
const ENTRIES_FOR_TAGS = 200;

export async function readUsualTags(db: DeviceDatabase): Promise<string[]> {
  return mostUsedTags(await readLatestItems(db, entryKind, ENTRIES_FOR_TAGS));
}

async function readEarlierYears(db: DeviceDatabase, today: Day): Promise<Entry[]> {
  const days = sameDayInEarlierYears(today, (await readFirstDay(db, entryKind)) ?? today);
  const entries = await Promise.all(days.map((day) => readItemsBetween(db, entryKind, day, day)));
  return entries.flat();
}

/** Newest first, with the names of their files, and without the blank ones. */
export function asList(entries: Entry[], files: Attachment[], dayStartsAt: string): Entry[] {
  const names = new Map<string | undefined, string[]>();
  for (const { parentId, name = "" } of files) {
    names.set(parentId, [...(names.get(parentId) ?? []), name]);
  }
  const named = entries.map((entry) =>
    names.has(entry.id) ? { ...entry, fileNames: names.get(entry.id) } : entry,
  );
  return newestFirst(
    named.filter((entry) => !isBlank(entry)),
    dayStartsAt,
  );
}

export async function forList(
  db: DeviceDatabase,
  entries: Entry[],
  dayStartsAt: string,
): Promise<Entry[]> {
  const ids = entries.map(({ id }) => id);
  return asList(entries, await readAttachments(db, ids), dayStartsAt);
}

/** What Home shows. It is read by index, so a long history does not slow it. */
export function useHomeEntries() {
  const { account, settings, today } = useMember();
  return useLive(async () => {
    const [lastDays, earlierYears] = await Promise.all([
      readItemsBetween(account.db, entryKind, addDays(today, -6), today),
      readEarlierYears(account.db, today),
    ]);
    const week = await forList(account.db, lastDays, settings.dayStartsAt);
    return {
      week,
      today: week.filter((entry) => entry.when?.date === today),
      earlierYears: await forList(account.db, earlierYears, settings.dayStartsAt),
    };
  }, [account, today, settings.dayStartsAt]);
}
