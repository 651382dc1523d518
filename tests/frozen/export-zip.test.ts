import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checksumOf } from "#core/attachments/protocol.ts";
import { findKind } from "#core/kinds.ts";
import { isCopied } from "#core/records/copy-file.ts";
import { readRecord } from "#core/records/kind.ts";
import { dropOn, filesOn } from "#tests/support/exporting.ts";
import { laptop, phone, syncAll } from "#tests/sync/two-devices.ts";

const read = (name: string) => readFileSync(new URL(`export-zip-v1/${name}`, import.meta.url));

test("export-zip-v1 opens whole, and reaches another device", async () => {
  const { plan } = await dropOn(laptop, new Uint8Array(read("dagbok.zip")));
  await syncAll();
  const records = [...(await phone.records()).values()].filter(isCopied).map((record) => {
    const kind = findKind(record.kind);
    return { kind: record.kind, ...(kind && readRecord(kind, record)) };
  });
  const files = Object.entries(await filesOn(laptop)).map(async ([id, bytes]) => ({
    id,
    sha256: await checksumOf(new Uint8Array(bytes)),
  }));
  const skipped = plan?.skipped.map(({ title }) => title);
  expect({ records, files: await Promise.all(files), skipped }).toEqual(
    JSON.parse(String(read("expected.json"))),
  );
});
