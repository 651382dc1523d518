const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

export const LIMITS = {
  /** Plain text of one long text, in UTF-8. */
  textBytes: MEGABYTE,
  /** The same text with its merge history, in base64. */
  textStateBytes: 6 * MEGABYTE,
  fieldBytes: 64 * KILOBYTE,
  fieldDepth: 20,
  fieldsPerRecord: 1000,
  recordBytes: 12 * MEGABYTE,
  recordsPerAccount: 500_000,
  bytesPerAccount: 2048 * MEGABYTE,
  fileBytes: 25 * MEGABYTE,
  fileBytesPerAccount: 2048 * MEGABYTE,
  changesPerRequest: 500,
  requestBytes: 16 * MEGABYTE,
} as const;

export const TRASH_DAYS = 30;

const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}
