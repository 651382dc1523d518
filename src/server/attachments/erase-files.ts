import { and, eq, isNull, lt, not, or } from "drizzle-orm";
import { MINUTE_MS } from "#core/time/durations.ts";
import { users } from "#server/accounts/tables.ts";
import { removeFolder } from "#server/platform/files/file-store.ts";
import type { Services } from "#server/platform/services.ts";
import { findWhole, folderOf } from "./layout.ts";
import { type FileKey, files, hasRecord, isFile } from "./tables.ts";

/** Longer than any request or erasure lasts, unless its process has died. */
const OVER_MS = 15 * MINUTE_MS;

type Needs = Pick<Services, "db" | "files" | "now">;

/** A dead process may have erased half of a file, so its work is finished whatever came since. */
function isDue({ db, now }: Needs) {
  return or(
    and(isNull(files.erasingSince), not(hasRecord(db))),
    lt(files.erasingSince, new Date(now() - OVER_MS)),
  );
}

/** The claim keeps out the upload of a record that is revived meanwhile, and other erasers. */
async function eraseFile(services: Needs, key: FileKey): Promise<void> {
  const { db, files: store, now } = services;
  const [claimed] = await db
    .update(files)
    .set({ erasingSince: new Date(now()) })
    .where(and(isFile(key), isDue(services)))
    .returning();
  if (!claimed) return;

  try {
    const isAccountGone = (await db.$count(users, eq(users.id, key.userId))) === 0;
    const isFinished = isAccountGone && findWhole(await store.list(folderOf(key))) !== undefined;
    await removeFolder(store, folderOf(key));
    if (isAccountGone) await store.remove(key.userId, []);
    // An upload in flight may still write, so after one the row stays for a second look. A deleted
    // account's id is not kept for that unless its upload was unfinished.
    const isQuiet =
      isFinished || !claimed.admittedAt || claimed.admittedAt.getTime() < now() - OVER_MS;
    if (isQuiet) await db.delete(files).where(and(isFile(key), not(hasRecord(db))));
  } finally {
    await db.update(files).set({ erasingSince: null, bytes: 0 }).where(isFile(key));
  }
}

/** Erases the bytes of each attachment whose record or account is gone. */
export async function eraseFiles(services: Needs, only: Partial<FileKey> = {}): Promise<void> {
  const due = await services.db
    .select({ userId: files.userId, id: files.id })
    .from(files)
    .where(
      and(
        isDue(services),
        only.userId === undefined ? undefined : eq(files.userId, only.userId),
        only.id === undefined ? undefined : eq(files.id, only.id),
      ),
    );

  const failures: unknown[] = [];
  for (const key of due) await eraseFile(services, key).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

export type QueueErasure = (member: { userId: string }) => Promise<void>;

/** As a job, so that a sync never waits for the file store or fails with it. */
export function startErasing(services: Needs & Pick<Services, "jobs">): Promise<QueueErasure> {
  return services.jobs.queue("erase-files", (member: { userId: string }) =>
    eraseFiles(services, member),
  );
}
