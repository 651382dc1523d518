import {
  and,
  asc,
  between,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { eventKind } from "#core/calendar/event.ts";
import { feedEventKind } from "#core/calendar/feed.ts";
import { ONGOING_KINDS, PERMANENT_KINDS } from "#core/kinds.ts";
import { eachOnce } from "#core/records/each-once.ts";
import type { SyncRecord } from "#core/records/record.ts";
import type { Cursor } from "#core/sync/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { taskKind } from "#core/todos/task.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Head } from "./commit.ts";
import { records, toRecord } from "./tables.ts";

const PAGE_RECORDS = 500;
const PAGE_BYTES = 2 * 1024 * 1024;
const FIRST_SCREEN = { days: 7, dated: 200, ongoing: 300, recordBytes: 100_000 };

/**
 * Nothing past `head` is read, even if it has landed since: a device must never hold more
 * than its token vouches for.
 */
export async function readPage(
  db: Db,
  userId: string,
  position: number,
  head: Head,
): Promise<{ records: SyncRecord[]; cursor: Cursor }> {
  if (position === head.head) return { records: [], cursor: { position, ...head } };
  const upTo = (last: number) =>
    and(eq(records.userId, userId), gt(records.version, position), lte(records.version, last));

  const sizes = await db
    .select({ version: records.version, bytes: records.bytes })
    .from(records)
    .where(upTo(head.head))
    .orderBy(asc(records.version))
    .limit(PAGE_RECORDS);

  let bytes = 0;
  const full = sizes.find((row, index) => {
    bytes += row.bytes;
    return bytes >= PAGE_BYTES || index === PAGE_RECORDS - 1;
  });
  const last = full?.version ?? head.head;

  const rows = await db.select().from(records).where(upTo(last)).orderBy(asc(records.version));
  return { records: rows.map(toRecord), cursor: { position: last, ...head } };
}

/** What Home needs, sent ahead of the history: settings, what is dated around today, open plans and series. */
export async function readFirstScreen(
  db: Db,
  userId: string,
  head: Head,
  now: number,
): Promise<SyncRecord[]> {
  const dayAfter = (days: number) => new Date(now + days * DAY_MS).toISOString().slice(0, 10);
  const date = sql<string>`${records.fields} #>> '{when,value,date}'`;
  const isPermanent = inArray(records.kind, PERMANENT_KINDS);

  const read = (condition: SQL | undefined, order: SQL[], limit: number) =>
    db
      .select()
      .from(records)
      .where(
        and(
          eq(records.userId, userId),
          lte(records.version, head.head),
          lte(records.bytes, FIRST_SCREEN.recordBytes),
          condition,
        ),
      )
      .orderBy(...order)
      .limit(limit);

  const dated = await read(
    or(isPermanent, between(date, dayAfter(-FIRST_SCREEN.days), dayAfter(FIRST_SCREEN.days))),
    [desc(isPermanent), desc(date)],
    FIRST_SCREEN.dated,
  );
  // Lists go ahead of tasks, trashed ones too: without its list, a task would show in the inbox.
  const ongoing = await read(
    and(
      inArray(records.kind, ONGOING_KINDS),
      isNull(records.erased),
      isNull(sql`${records.fields} #>> '{done,value}'`),
    ),
    [asc(eq(records.kind, taskKind.name)), desc(records.version)],
    FIRST_SCREEN.ongoing,
  );
  // Exceptions go ahead of series: without its own, a deleted occurrence would show.
  const slot = sql<string>`${records.fields} #>> '{slot,value}'`;
  const series = await read(
    and(
      inArray(records.kind, [eventKind.name, feedEventKind.name]),
      or(
        isNotNull(sql`${records.fields} #>> '{repeat,value}'`),
        between(slot, dayAfter(-FIRST_SCREEN.days), dayAfter(FIRST_SCREEN.days)),
      ),
    ),
    [asc(isNull(slot)), desc(records.version)],
    FIRST_SCREEN.ongoing,
  );
  return eachOnce(dated, ongoing, series).map(toRecord);
}
