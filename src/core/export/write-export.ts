import type { Viewer } from "#core/accounts/viewer.ts";
import {
  type Attachment,
  attachmentKind,
  fileSizeOf,
  inAttachedOrder,
  isAttachment,
} from "#core/attachments/attachment.ts";
import type { FetchProblem } from "#core/attachments/protocol.ts";
import { isCopied } from "#core/records/copy-file.ts";
import { readRecord } from "#core/records/kind.ts";
import type { Outline, Outlines } from "#core/records/outline.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { sizeOf } from "#core/sync/decide-change.ts";
import { BYTE_ORDER_MARK } from "#core/text/csv.ts";
import type { Attached } from "./journal-markdown.ts";
import { EXPORT_LIMITS, type ExportLimits } from "./manifest.ts";
import { attachmentPath } from "./paths.ts";
import { READABLE_KINDS, readableFiles } from "./readable-files.ts";
import { Volume } from "./volume.ts";
import type { ExportWords } from "./words.ts";

const PAGE = 200;

export interface ExportSource {
  viewer: Viewer;
  outlines: Outlines;
  load(ids: string[]): Promise<Map<string, SyncRecord>>;
  openFile(id: string): Promise<{ blob: Blob } | { problem: FetchProblem }>;
}

export interface MissingFile {
  id: string;
  name: string;
  problem: FetchProblem;
}

export interface ExportOptions {
  now: number;
  words: ExportWords;
  readme(missing: MissingFile[]): string;
  /** Given a share from 0 to 1. It is awaited, so it can let a page breathe or throw to stop. */
  onProgress(share: number): unknown;
  limits?: ExportLimits;
}

export interface Exported {
  /** One, unless the account holds more than one import takes. */
  zips: Blob[];
  missing: MissingFile[];
}

/** Roughly the bytes that pass for a record, some of which are read twice. */
function weightOf(outline: Outline): number {
  return outline.bytes * (READABLE_KINDS.includes(outline.kind) ? 2 : 1) + fileSizeOf(outline);
}

function profileOf({ email, firstName, lastName, username, language, access }: Viewer): string {
  return JSON.stringify({ email, firstName, lastName, username, language, access }, null, 1);
}

type Packed = Attachment & Attached;

/** Everything that a member has, with one page of records and one file in memory at a time. */
export async function writeExport(source: ExportSource, options: ExportOptions): Promise<Exported> {
  const { now, words, onProgress, limits = EXPORT_LIMITS } = options;
  const { outlines } = source;
  const own = [...outlines.values()].filter(isCopied);
  const total = own.reduce((sum, outline) => sum + weightOf(outline), 1);
  let done = 0;
  const pause = () => onProgress(Math.min(done / total, 1));

  async function* pages(ids: string[]) {
    for (let start = 0; start < ids.length; start += PAGE) {
      await pause();
      const wanted = ids.slice(start, start + PAGE);
      const loaded = await source.load(wanted);
      // One may have been erased since the outlines were read.
      yield wanted.flatMap((id) => loaded.get(id) ?? []).filter(isCopied);
      for (const id of wanted) done += outlines.get(id)?.bytes ?? 0;
    }
  }

  const exported: Exported = { zips: [], missing: [] };
  const byParent = new Map<string | undefined, Packed[]>();
  let volume = new Volume(now, limits);
  let fileCount = 0;

  async function addRecord(record: SyncRecord, file?: Blob): Promise<void> {
    const bytes = sizeOf(record);
    if (!volume.hasRoomFor(bytes, file)) {
      exported.zips.push(await volume.close());
      volume = new Volume(now, limits);
    }
    await volume.addRecord(record, bytes);
  }

  async function addAttachment(record: SyncRecord): Promise<void> {
    const { thumbnail: _, ...attachment } = readRecord(attachmentKind, record);
    const { id, name = "", parentId } = attachment;
    const file = await source.openFile(id);
    await pause();
    let path: string | undefined;
    if ("problem" in file) {
      await addRecord(record);
      exported.missing.push({ id, name, problem: file.problem });
    } else {
      await addRecord(record, file.blob);
      fileCount += 1;
      path = attachmentPath(fileCount, attachment);
      await volume.addAttachment(id, path, new Uint8Array(await file.blob.arrayBuffer()));
    }
    done += attachment.size ?? 0;
    if (attachment.trashedAt) return;
    byParent.set(parentId, [...(byParent.get(parentId) ?? []), { ...attachment, name, path }]);
  }

  for await (const page of pages(own.map(({ id }) => id))) {
    for (const record of page)
      await (isAttachment(record) ? addAttachment(record) : addRecord(record));
  }

  const attachedTo = (id: string) => inAttachedOrder(byParent.get(id) ?? []);
  for await (const file of readableFiles({ outlines, pages, attachedTo, pause }, words, now)) {
    await volume.add(...file);
  }
  await volume.add("profile.json", new Blob([profileOf(source.viewer)]));
  await volume.add("README.txt", new Blob([BYTE_ORDER_MARK, options.readme(exported.missing)]));
  exported.zips.push(await volume.close());
  return exported;
}
