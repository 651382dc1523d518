import { useLiveQuery } from "dexie-react-hooks";
import { type Entry, entryKind, newestFirst } from "#core/journal/entry.ts";
import { isBlank, sameDayInEarlierYears } from "#core/journal/filter.ts";
import { mostUsedTags } from "#core/journal/tags.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { readFirstDay, readItems, readItemsBetween, readLatestItems } from "#web/store/read.ts";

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

function forList(entries: Entry[], dayStartsAt: string): Entry[] {
  return newestFirst(
    entries.filter((entry) => !isBlank(entry)),
    dayStartsAt,
  );
}

/** All of the journal, newest first. */
export function useEntries(): Entry[] | undefined {
  const { account, settings } = useMember();
  return useLiveQuery(
    async () => forList(await readItems(account.db, entryKind), settings.dayStartsAt),
    [account, settings.dayStartsAt],
  );
}

/** What Home shows. It is read by index, so a long history does not slow it. */
export function useHomeEntries() {
  const { account, settings, today } = useMember();
  return useLiveQuery(async () => {
    const [lastDays, earlierYears, tags] = await Promise.all([
      readItemsBetween(account.db, entryKind, addDays(today, -6), today),
      readEarlierYears(account.db, today),
      readUsualTags(account.db),
    ]);
    const week = forList(lastDays, settings.dayStartsAt);
    return {
      week,
      today: week.filter((entry) => entry.when?.date === today),
      earlierYears: forList(earlierYears, settings.dayStartsAt),
      tags,
    };
  }, [account, today, settings.dayStartsAt]);
}
