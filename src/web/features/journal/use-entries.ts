import { type Entry, entryKind, newestFirst } from "#core/journal/entry.ts";
import { isBlank, sameDayInEarlierYears } from "#core/journal/filter.ts";
import { mostUsedTags } from "#core/journal/tags.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { readAttachments } from "#web/store/files/read-attachments.ts";
import { useMember } from "#web/store/member.tsx";
import { readFirstDay, readItems, readItemsBetween, readLatestItems } from "#web/store/read.ts";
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

async function withFileNames(db: DeviceDatabase, entries: Entry[]): Promise<Entry[]> {
  const ids = entries.map(({ id }) => id);
  const names = new Map<string | undefined, string[]>();
  for (const { parentId, name = "" } of await readAttachments(db, ids)) {
    names.set(parentId, [...(names.get(parentId) ?? []), name]);
  }
  return entries.map((entry) => ({ ...entry, fileNames: names.get(entry.id) }));
}

export async function forList(
  db: DeviceDatabase,
  entries: Entry[],
  dayStartsAt: string,
): Promise<Entry[]> {
  return newestFirst(
    (await withFileNames(db, entries)).filter((entry) => !isBlank(entry)),
    dayStartsAt,
  );
}

/** All of the journal, newest first. */
export function useEntries(): Entry[] | undefined {
  const { account, settings } = useMember();
  return useLive(
    async () => forList(account.db, await readItems(account.db, entryKind), settings.dayStartsAt),
    [account, settings.dayStartsAt],
  );
}

/** What Home shows. It is read by index, so a long history does not slow it. */
export function useHomeEntries() {
  const { account, settings, today } = useMember();
  return useLive(async () => {
    const [lastDays, earlierYears, tags] = await Promise.all([
      readItemsBetween(account.db, entryKind, addDays(today, -6), today),
      readEarlierYears(account.db, today),
      readUsualTags(account.db),
    ]);
    const week = await forList(account.db, lastDays, settings.dayStartsAt);
    return {
      week,
      today: week.filter((entry) => entry.when?.date === today),
      earlierYears: await forList(account.db, earlierYears, settings.dayStartsAt),
      tags,
    };
  }, [account, today, settings.dayStartsAt]);
}
