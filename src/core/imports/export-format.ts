import { attachmentKind, isAttachment } from "#core/attachments/attachment.ts";
import { harmlessType } from "#core/attachments/media-types.ts";
import { checksumOf } from "#core/attachments/protocol.ts";
import {
  EXPORT_LIMITS,
  EXPORT_VERSION,
  type ListedFile,
  MANIFEST_NAME,
  type Manifest,
  manifestHeadSchema,
  manifestSchema,
} from "#core/export/manifest.ts";
import { isRecordsPath, lastingPart } from "#core/export/paths.ts";
import { readCopy } from "#core/records/copy-file.ts";
import { readRecord } from "#core/records/kind.ts";
import { LIMITS } from "#core/records/limits.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { parseJson } from "#core/text/parse-json.ts";
import { bytesOf, totalSize, unpack } from "./archive.ts";
import type {
  ArchivedFile,
  FormatReading,
  ImportFormat,
  ImportOptions,
  Readable,
  Refusal,
  Skipped,
} from "./import-format.ts";
import { readCopied } from "./read-copied.ts";

const isManifest = ({ name }: ArchivedFile) => `/${name}`.endsWith(`/${MANIFEST_NAME}`);
const damaged = (file: string): Refusal => ({ problem: "damaged-export", file });
const contentOf = (file: ArchivedFile) => file.open().then(bytesOf, () => undefined);

async function readManifest(file: ArchivedFile): Promise<Manifest | Refusal> {
  const unpacked = await unpack([file], () => undefined);
  if ("problem" in unpacked) return { ...unpacked, file: file.name };
  const json = parseJson(unpacked[0]?.bytes);
  const version = manifestHeadSchema.safeParse(json).data?.version ?? 0;
  if (version > EXPORT_VERSION) return { problem: "newer-version" };
  return manifestSchema.safeParse(json).data ?? damaged(file.name);
}

interface Contents {
  parts: ArchivedFile[];
  files: Map<string, ArchivedFile & ListedFile>;
}

/** All that the zip's directory can tell, before anything large is unpacked. */
function findContents(manifest: Manifest, inFolder: Map<string, ArchivedFile>): Contents | Refusal {
  const { parts, files }: Contents = { parts: [], files: new Map() };
  for (const path of manifest.records) {
    const part = inFolder.get(path);
    if (!part) return damaged(path);
    parts.push(part);
  }
  for (const listed of manifest.files) {
    const file = inFolder.get(lastingPart(listed.path));
    if (!file) continue;
    if (file.size !== listed.size || file.size > LIMITS.fileBytes) {
      return { problem: "damaged-attachment", file: file.name };
    }
    files.set(listed.id, { ...listed, ...file });
  }
  if (totalSize(parts) > EXPORT_LIMITS.recordBytes) return { problem: "export-too-large" };
  if (totalSize([...files.values()]) > EXPORT_LIMITS.fileBytes)
    return { problem: "files-too-large" };
  return { parts, files };
}

async function readContents(
  { parts, files }: Contents,
  { onProgress }: ImportOptions,
): Promise<FormatReading> {
  const total = totalSize([...parts, ...files.values()]) + 1;
  let done = 0;
  const advance = (bytes: number) => {
    done += bytes;
    return onProgress?.(done / total);
  };

  const records: SyncRecord[] = [];
  const skipped: Skipped[] = [];
  const attached: NonNullable<Readable["files"]> = new Map();
  for (const part of parts) {
    const bytes = await contentOf(part);
    const copy = bytes && readCopy(bytes);
    if (!copy) return damaged(part.name);
    if ("problem" in copy) {
      return copy.problem === "newer-version" ? { problem: copy.problem } : damaged(part.name);
    }
    const at = (number: number) => ({ unit: "record", number, file: part.name }) as const;
    for (const number of copy.damaged) skipped.push({ where: at(number), reason: "damaged" });

    for (const [index, record] of copy.records.entries()) {
      records.push(record);
      if (!isAttachment(record)) continue;
      const { name, type } = readRecord(attachmentKind, record);
      const [file, where] = [files.get(record.id), at(index + 1)];
      if (file) attached.set(record.id, { ...file, where, storedAs: harmlessType(type) });
      else skipped.push({ where, reason: "not-exported", title: name });
    }
    await advance(part.size);
  }

  // Each is unpacked now and again when it is stored, so that none fails halfway through an import.
  for (const file of files.values()) {
    const bytes = await contentOf(file);
    if (!bytes || (await checksumOf(bytes)) !== file.sha256) {
      return { problem: "damaged-attachment", file: file.name };
    }
    await advance(file.size);
  }
  const copied = await readCopied(records, { bringsBackErased: true }, () => advance(0));
  return { format: "dagbok-export", ...copied, skipped, files: attached };
}

/** Our own zip, at the top of the archive or in a folder. Only its records and files are read. */
export const exportFormat: ImportFormat = {
  read: async () => undefined,

  async readArchive(archive, options) {
    const [first, another] = archive.filter(isManifest);
    if (another) return { problem: "several-exports" };
    // Otherwise its calendar would be imported as if that were all.
    if (!first)
      return archive.some(({ name }) => isRecordsPath(name)) ? damaged(MANIFEST_NAME) : undefined;

    const manifest = await readManifest(first);
    if ("problem" in manifest) return manifest;
    const folder = first.name.slice(0, -MANIFEST_NAME.length);
    const inFolder = archive
      .filter(({ name }) => name.startsWith(folder))
      .map((file) => [lastingPart(file.name.slice(folder.length)), file] as const);
    const contents = findContents(manifest, new Map(inFolder));
    return "problem" in contents ? contents : readContents(contents, options);
  },
};
