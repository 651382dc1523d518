import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { S3NetworkError, S3ServiceError } from "s3mini";
import { explainFailure } from "#cli/explain-failure.ts";
import type { Config } from "#server/platform/config.ts";
import { type FileStore, removeFolder } from "#server/platform/files/file-store.ts";
import { openFileStore } from "#server/platform/files/open-file-store.ts";
import { type Finding, failed, ok } from "./finding.ts";

const NAME = "probe";

/** Does all that the server does, since a key may be allowed one thing and not another. */
async function probe(store: FileStore, { S3_URL }: Config): Promise<Finding> {
  const [folder, bytes] = [`doctor-${randomUUID()}`, randomBytes(16)];
  await store.list(folder);
  await store.write(folder, NAME, bytes);
  try {
    if (!bytes.subarray(4, 8).equals(await store.read(folder, NAME, 4, 8))) {
      return failed(`${store.place} does not give back what was written.`);
    }
    const stranger = S3_URL
      ? await fetch(`${S3_URL}/${folder}/${NAME}`, { method: "HEAD" })
      : undefined;
    if (stranger?.ok) return failed(`Anyone can read ${store.place}. Make the bucket private.`);
  } finally {
    await removeFolder(store, folder);
  }
  return ok(`${store.place} stores, lists, reads and erases a file.`);
}

function explain(error: unknown): string {
  if (error instanceof S3ServiceError) return `It answers ${error.status} ${error.serviceCode}.`;
  if (error instanceof S3NetworkError) return `It does not answer: ${error.code}.`;
  return explainFailure(error);
}

export async function checkFiles(config: Config): Promise<Finding[]> {
  const store = openFileStore(config);
  if (!config.S3_URL && !existsSync(store.place)) {
    return [ok(`They will be kept in ${store.place}.`)];
  }
  const fail = (error: unknown) => failed(`${store.place} cannot be used. ${explain(error)}`);
  return [await probe(store, config).catch(fail)];
}
