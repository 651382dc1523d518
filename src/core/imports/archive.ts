import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import {
  ARCHIVE_LIMITS,
  type ArchivedFile,
  type ImportFile,
  type Refusal,
} from "./import-format.ts";

/** A worker would need a looser Content-Security-Policy, and the browser inflates natively. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true };

/** A Mac adds a hidden twin of each file that it zips, and both it and Windows a folder's looks. */
const isLitter = (name: string) => /(^|\/)(\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/.test(name);

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export const totalSize = (files: readonly ArchivedFile[]) =>
  files.reduce((sum, file) => sum + file.size, 0);

/**
 * Reads a zip's directory alone, so that its size does not matter. The library stops unpacking a
 * file that passes the size which it claims, so limits can go by the claims.
 */
export async function listArchive(zip: Blob): Promise<ArchivedFile[] | Refusal> {
  const files: ArchivedFile[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator()) {
      // Some Windows programs part folders with a backslash.
      const name = entry.filename.replaceAll("\\", "/");
      if (entry.directory || name.endsWith("/") || isLitter(name)) continue;
      if (files.length === ARCHIVE_LIMITS.entries) return { problem: "archive-too-large" };
      files.push({
        name,
        size: entry.uncompressedSize,
        savedAt: entry.lastModDate.getTime(),
        open: () => entry.getData(new BlobWriter()),
      });
    }
  } catch {
    return { problem: "damaged-archive" };
  }
  return files;
}

/** For the files that have to be in memory to be read. */
export async function unpack(
  files: readonly ArchivedFile[],
  pause: () => unknown,
): Promise<ImportFile[] | Refusal> {
  if (totalSize(files) > ARCHIVE_LIMITS.textBytes || files.length > ARCHIVE_LIMITS.texts) {
    return { problem: "archive-too-large" };
  }

  const unpacked: ImportFile[] = [];
  for (const { name, savedAt, open } of files) {
    await pause();
    const blob = await open().catch(() => undefined);
    if (!blob) return { problem: "damaged-archive" };
    unpacked.push({
      name,
      savedAt,
      isArchived: true,
      bytes: await bytesOf(blob),
    });
  }
  return unpacked;
}
