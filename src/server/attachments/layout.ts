import { endingOfType, typeOfEnding } from "#core/attachments/media-types.ts";
import type { StoredFile } from "#server/platform/files/file-store.ts";
import type { FileKey } from "./tables.ts";

const WHOLE = "file.";

/** An attachment's folder holds the parts that have arrived, and in the end only the whole file. */
export function folderOf({ userId, id }: FileKey): string {
  return `${userId}/${id}`;
}

export function partName(offset: number): string {
  return `part-${offset}`;
}

/** The name carries the type, so the file store needs nothing from the database to be served. */
export function wholeName(type: string): string {
  return WHOLE + endingOfType(type);
}

export function findWhole(stored: StoredFile[]): (StoredFile & { type: string }) | undefined {
  const whole = stored.find(({ name }) => name.startsWith(WHOLE));
  return whole && { ...whole, type: typeOfEnding(whole.name.slice(WHOLE.length)) };
}
