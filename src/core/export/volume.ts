import { BlobReader, BlobWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { checksumOf } from "#core/attachments/protocol.ts";
import { writeCopy } from "#core/records/copy-file.ts";
import type { SyncRecord } from "#core/records/record.ts";
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  type ExportLimits,
  MANIFEST_NAME,
  type Manifest,
} from "./manifest.ts";
import { recordsPath } from "./paths.ts";

/** Small enough to be written, and read again, without holding the page. */
const PART_BYTES = 512 * 1024;
/** More than what a copy file puts around its records. */
const ENVELOPE_BYTES = 200;

/** One zip, which can be imported by itself. What is added streams into a blob. */
export class Volume {
  readonly #zip: ZipWriter<Blob>;
  readonly #manifest: Manifest;
  readonly #limits: ExportLimits;
  #part: SyncRecord[] = [];
  #partBytes = 0;
  #recordBytes = 0;
  #fileBytes = 0;

  constructor(now: number, limits: ExportLimits) {
    const lastModDate = new Date(now);
    this.#zip = new ZipWriter(new BlobWriter("application/zip"), {
      useWebWorkers: false,
      lastModDate,
    });
    this.#limits = limits;
    this.#manifest = {
      format: EXPORT_FORMAT,
      version: EXPORT_VERSION,
      exportedAt: lastModDate.toISOString(),
      records: [],
      files: [],
    };
  }

  hasRoomFor(recordBytes: number, file: Blob | undefined): boolean {
    const limits = this.#limits;
    const records = this.#recordBytes + this.#partBytes + recordBytes + ENVELOPE_BYTES;
    if (records > limits.recordBytes) return false;
    const isFull = this.#manifest.files.length === limits.files;
    return !file || (!isFull && this.#fileBytes + file.size <= limits.fileBytes);
  }

  async add(path: string, content: Blob): Promise<void> {
    await this.#zip.add(path, new BlobReader(content));
  }

  async addRecord(record: SyncRecord, bytes: number): Promise<void> {
    this.#part.push(record);
    this.#partBytes += bytes + ",".length;
    if (this.#partBytes >= PART_BYTES) await this.#endPart();
  }

  async addAttachment(id: string, path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    // Photos and film are packed already.
    await this.#zip.add(path, new BlobReader(new Blob([bytes])), { level: 0 });
    this.#manifest.files.push({ id, path, size: bytes.length, sha256: await checksumOf(bytes) });
    this.#fileBytes += bytes.length;
  }

  async close(): Promise<Blob> {
    await this.#endPart();
    await this.add(MANIFEST_NAME, new Blob([JSON.stringify(this.#manifest, null, 1)]));
    return this.#zip.close();
  }

  async #endPart(): Promise<void> {
    if (this.#part.length === 0) return;
    const { records, exportedAt } = this.#manifest;
    const path = recordsPath(records.length + 1);
    const content = new Blob([writeCopy(this.#part, exportedAt, { indent: 0 })]);
    await this.add(path, content);
    records.push(path);
    this.#recordBytes += content.size;
    this.#part = [];
    this.#partBytes = 0;
  }
}
