import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import type { TestDevice } from "#tests/support/device.ts";

const keyPath = z.union([z.string(), z.array(z.string())]);

/** JSON has no blobs, so a sample spells them out. */
const fileRow = z.pipe(
  z.object({ id: z.string(), blob: z.object({ type: z.string(), base64: z.string() }) }),
  z.transform(({ id, blob: { type, base64 } }) => ({
    id,
    blob: new Blob([Buffer.from(base64, "base64")], { type }),
  })),
);

const sampleSchema = z.object({
  name: z.string(),
  version: z.number(),
  stores: z.array(
    z.object({
      name: z.string(),
      keyPath: z.nullable(keyPath),
      indexes: z.array(z.object({ name: z.string(), keyPath })),
      rows: z.array(z.object({ key: z.string(), value: z.union([fileRow, z.unknown()]) })),
    }),
  ),
});

/** With plain IndexedDB, so that today's code has no part in it. */
export function putOnDisk({ disk }: TestDevice, sample: string): Promise<void> {
  const file = new URL(`${sample}/database.json`, import.meta.url);
  const frozen = sampleSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  const request = disk.open(frozen.name, frozen.version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of frozen.stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const { key, value } of rows) store.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
