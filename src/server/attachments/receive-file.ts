import { join } from "#core/attachments/location/bytes.ts";
import { checkFileSize, prepareFile } from "#core/attachments/prepare-file.ts";
import {
  checksumOf,
  type Offer,
  PART_BYTES,
  type Part,
  type UploadState,
} from "#core/attachments/protocol.ts";
import { removeFolder, type StoredFile } from "#server/platform/files/file-store.ts";
import type { Services } from "#server/platform/services.ts";
import { admitUpload, checkWanted } from "./admit-upload.ts";
import { eraseFiles } from "./erase-files.ts";
import { findWhole, folderOf, partName, wholeName } from "./layout.ts";
import { refusal } from "./refusals.ts";
import { type FileKey, files, isFile } from "./tables.ts";

export interface Sender {
  userId: string;
  premium: boolean;
}

function partsOf(size: number): { offset: number; length: number }[] {
  return Array.from({ length: Math.ceil(size / PART_BYTES) }, (_, index) => ({
    offset: index * PART_BYTES,
    length: Math.min(PART_BYTES, size - index * PART_BYTES),
  }));
}

function firstMissing(stored: StoredFile[], size: number): number | undefined {
  return partsOf(size).find(
    ({ offset, length }) =>
      !stored.some((file) => file.name === partName(offset) && file.size === length),
  )?.offset;
}

/** Tells whether the file is whole, and if so tidies up after its upload. */
async function settle({ db, files: store }: Services, key: FileKey, stored: StoredFile[]) {
  const whole = findWhole(stored);
  if (!whole) return false;
  const leftovers = stored.map(({ name }) => name).filter((name) => name !== whole.name);
  await store.remove(folderOf(key), leftovers);
  await db.update(files).set({ bytes: whole.size }).where(isFile(key));
  return true;
}

/** Says what is still wanted of a file. The file store is asked, since it alone knows. */
export async function takeOffer(
  services: Services,
  { userId, premium }: Sender,
  { id, size }: Offer,
): Promise<UploadState> {
  const key = { userId, id };
  await checkWanted(services.db, key);
  const stored = await services.files.list(folderOf(key));
  if (await settle(services, key, stored)) return { status: "stored" };

  const problem = checkFileSize(size);
  if (problem) throw refusal(problem);
  if (!premium) throw refusal("subscription");
  await admitUpload(services, key, size);
  // With every part there, the server stopped before it joined them. Any part sets that off again.
  return { status: "wanted", offset: firstMissing(stored, size) ?? 0 };
}

async function joinParts({ files: store }: Services, folder: string, { size, sha256 }: Part) {
  const parts = partsOf(size).map(({ offset, length }) =>
    store.read(folder, partName(offset), 0, length),
  );
  const bytes = join(await Promise.all(parts));
  const file =
    (await checksumOf(bytes)) === sha256
      ? await prepareFile(bytes)
      : ({ problem: "wrong-checksum" } as const);

  if ("problem" in file) {
    await removeFolder(store, folder);
    throw refusal(file.problem);
  }
  await store.write(folder, wholeName(file.type), file.bytes);
}

async function storePart(
  services: Services,
  key: FileKey,
  part: Part,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<UploadState> {
  const [store, folder] = [services.files, folderOf(key)];
  await store.write(folder, partName(part.offset), bytes);
  const stored = await store.list(folder);
  if (await settle(services, key, stored)) return { status: "stored" };

  const offset = firstMissing(stored, part.size);
  if (offset !== undefined) return { status: "wanted", offset };
  await joinParts(services, folder, part);
  const isWhole = await settle(services, key, await store.list(folder));
  return isWhole ? { status: "stored" } : { status: "wanted", offset: 0 };
}

/** Any process can take any part, in any order and any number of times. A whole file is final. */
export async function takePart(
  services: Services,
  sender: Sender,
  part: Part,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<UploadState> {
  const state = await takeOffer(services, sender, part);
  if (state.status === "stored") return state;
  const expected = partsOf(part.size).find(({ offset }) => offset === part.offset);
  if (expected?.length !== bytes.length) throw refusal("wrong-part");

  const key = { userId: sender.userId, id: part.id };
  try {
    return await storePart(services, key, part, bytes);
  } finally {
    // The record may have been erased while this was being written, and its row with it.
    await services.db.insert(files).values(key).onConflictDoNothing();
    await eraseFiles(services, key);
    await checkWanted(services.db, key);
  }
}
