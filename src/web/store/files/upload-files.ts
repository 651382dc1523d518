import {
  checksumOf,
  FILE_PATHS,
  FILE_PROBLEMS,
  PART_BYTES,
  uploadStateSchema,
} from "#core/attachments/protocol.ts";
import { ApiError, type Call, NetworkError } from "#web/store/api.ts";
import type { DeviceDatabase, StoredFile, Upload } from "#web/store/database.ts";

export type CallServer = (path: string, call: Call) => Promise<unknown>;

/** Changes nothing if the file has been queued again, or erased, since this turn began. */
function thisTurn(db: DeviceDatabase, { id, turn }: Upload) {
  return db.uploads
    .where("id")
    .equals(id)
    .and((upload) => upload.turn === turn);
}

async function sendFile(
  { id, blob }: StoredFile,
  call: CallServer,
  /** Returns whether to go on. */
  noteSent: (sent: number) => Promise<boolean>,
): Promise<void> {
  const { size } = blob;
  let state = uploadStateSchema.parse(await call(FILE_PATHS.offers, { body: { id, size } }));
  let sha256: string | undefined;

  while (state.status === "wanted" && (await noteSent(state.offset))) {
    const { offset } = state;
    sha256 ??= await checksumOf(new Uint8Array(await blob.arrayBuffer()));
    const query = new URLSearchParams({ id, size: String(size), offset: String(offset), sha256 });
    const bytes = blob.slice(offset, offset + PART_BYTES);
    state = uploadStateSchema.parse(await call(`${FILE_PATHS.parts}?${query}`, { bytes }));
  }
}

/**
 * Sends each waiting file whose record the server has, from where the server says that it stopped.
 * Returns why the server holds files back, if it does. Whatever it throws, nothing is lost.
 */
export async function uploadFiles(
  db: DeviceDatabase,
  call: CallServer,
): Promise<string | undefined> {
  let held: string | undefined;
  let failure: unknown;

  for (const upload of await db.uploads.toArray()) {
    const file = await db.files.get(upload.id);
    if (!file || upload.refused || (await db.outbox.get(upload.id))) continue;

    const row = () => thisTurn(db, upload);
    try {
      await sendFile(file, call, async (sent) => {
        await row().modify({ sent });
        return (await row().count()) > 0;
      });
      await row().delete();
    } catch (error) {
      if (error instanceof NetworkError) throw error;
      const code = error instanceof ApiError ? error.code : "";
      const refused = FILE_PROBLEMS.find((problem) => problem === code);
      if (refused) await row().modify({ refused });
      else if (code === "subscription" || code === "quota") held ??= code;
      // One that was erased elsewhere leaves with the next sync. No failure stops the other files.
      else if (code !== "no-attachment") failure ??= error;
    }
  }
  if (failure) throw failure;
  return held;
}
