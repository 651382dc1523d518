import { and, eq, isNull, sum } from "drizzle-orm";
import { LIMITS } from "#core/records/limits.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services.ts";
import { Commit } from "#server/sync/commit.ts";
import { findAttachment } from "./find-attachment.ts";
import { refusal } from "./refusals.ts";
import { type FileKey, files, hasRecord, isFile } from "./tables.ts";

/** Refuses unless the file is wanted. Returns the bytes that it already takes of the account. */
export async function checkWanted(db: Db, key: FileKey): Promise<number> {
  await findAttachment(db, key);
  const [file] = await db.select().from(files).where(isFile(key));
  if (file?.erasingSince) throw refusal("erasing");
  return file?.bytes ?? 0;
}

async function bytesInUse(db: Db, userId: string): Promise<number> {
  const [used] = await db
    .select({ bytes: sum(files.bytes) })
    .from(files)
    .where(and(eq(files.userId, userId), hasRecord(db)));
  return Number(used?.bytes ?? 0);
}

/** Sets room aside for the whole file, so an upload that was let in can always finish. */
export function admitUpload({ db, now }: Services, key: FileKey, size: number): Promise<void> {
  return db.transaction(async (transaction) => {
    // Under the member's lock, two uploads cannot both take the last of the room.
    await Commit.begin(transaction, key.userId, now());
    const taken = await checkWanted(transaction, key);
    const needed = size - taken;
    if (
      needed > 0 &&
      (await bytesInUse(transaction, key.userId)) + needed > LIMITS.fileBytesPerAccount
    ) {
      throw refusal("quota");
    }

    const admitted = { bytes: Math.max(size, taken), admittedAt: new Date(now()) };
    const [row] = await transaction
      .insert(files)
      .values({ ...key, ...admitted })
      .onConflictDoUpdate({
        target: [files.userId, files.id],
        set: admitted,
        setWhere: isNull(files.erasingSince),
      })
      .returning({ id: files.id });
    if (!row) throw refusal("erasing");
  });
}
