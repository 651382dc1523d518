import { S3mini } from "s3mini";
import { MINUTE_MS } from "#core/time/durations.ts";
import { SetupError } from "#server/platform/config.ts";
import type { FileStore } from "./file-store.ts";

export interface S3Settings {
  /** The bucket's own address. */
  endpoint: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export function s3Store(settings: S3Settings): FileStore {
  const bucket = new S3mini({ ...settings, requestAbortTimeout: 2 * MINUTE_MS });

  return {
    place: settings.endpoint,

    async list(folder) {
      const objects = await bucket.listObjects("/", `${folder}/`);
      if (!objects) throw new SetupError(`There is no bucket at ${settings.endpoint}.`);
      return objects
        .map(({ Key, Size }) => ({ name: Key.slice(folder.length + 1), size: Number(Size) }))
        .filter(({ name }) => name !== "");
    },

    async write(folder, name, bytes) {
      const response = await bucket.putObject(`${folder}/${name}`, bytes);
      await response.arrayBuffer();
    },

    async read(folder, name, start, end) {
      const response = await bucket.getObjectRaw(`${folder}/${name}`, false, start, end);
      return new Uint8Array(await response.arrayBuffer());
    },

    async remove(folder, names) {
      // Not every service has the call that deletes many at once.
      const removed = await Promise.all(
        names.map((name) => bucket.deleteObject(`${folder}/${name}`)),
      );
      if (removed.includes(false)) throw new Error("The S3 service kept a file");
    },
  };
}
