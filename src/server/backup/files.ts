import { findWhole, folderOf } from "#server/attachments/layout.ts";
import { files, hasRecord } from "#server/attachments/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { FileStore } from "#server/platform/files/file-store.ts";
import type { BackedUpFile } from "./format.ts";

/** Only whole ones. The device that began an upload still has its file, and sends it again. */
export async function* readFiles(snapshot: Db, store: FileStore): AsyncGenerator<BackedUpFile> {
  for (const key of await snapshot
    .select({ userId: files.userId, id: files.id })
    .from(files)
    .where(hasRecord(snapshot))) {
    const findStored = async () => findWhole(await store.list(folderOf(key)));
    const whole = await findStored();
    const bytes = await (whole && store.read(folderOf(key), whole.name, 0, whole.size))?.catch(
      async (error: unknown) => {
        // Its member may have erased it just now, which is no failure.
        if (await findStored()) throw error;
      },
    );
    if (whole && bytes)
      yield { ...key, name: whole.name, base64: Buffer.from(bytes).toString("base64") };
  }
}

/** A file never changes, so one that the store has is left as it is. */
export async function restoreFile(
  store: FileStore,
  { name, base64, ...key }: BackedUpFile,
): Promise<void> {
  if (findWhole(await store.list(folderOf(key)))) return;
  await store.write(folderOf(key), name, Buffer.from(base64, "base64"));
}
