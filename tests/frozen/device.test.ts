import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { entryKind } from "#core/journal/entry.ts";
import { readCopy } from "#core/records/copy-file.ts";
import { importRow } from "#core/records/import-row.ts";
import { mergeCopy } from "#core/records/whole-edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { type Cursor, syncResponseSchema } from "#core/sync/protocol.ts";
import { TestClock } from "#tests/support/clock.ts";
import { TestDevice } from "#tests/support/device.ts";
import { signUpAdmin } from "#tests/support/member.ts";
import { startTestServer } from "#tests/support/server.ts";
import { push } from "#tests/support/sync.ts";
import { readFirstDay, readItems } from "#web/store/read.ts";
import { readTrash } from "#web/store/trash.ts";
import { readUnsent } from "#web/store/unsent.ts";

const server = await startTestServer({ clock: new TestClock(Date.parse("2026-03-05T13:00:00Z")) });
afterAll(server.stop);

const bytesOf = (path: string) => readFileSync(new URL(path, import.meta.url));
const jsonOf = (path: string): unknown => JSON.parse(bytesOf(path).toString());

/** Every sample holds this row, imported, and one record of this kind from a newer version. */
const sampleRow = importRow(entryKind, ["sample", "1"], {
  title: "Imported",
  content: "From another app",
  tags: ["old"],
});
const dreamKind = { name: "dream", schema: z.object({ story: z.optional(z.string()) }) };

async function shownOn({ db }: TestDevice) {
  return {
    entries: await readItems(db, entryKind),
    settings: await readItems(db, settingsKind),
    trash: (await readTrash(db)).map(({ record }) => record.id),
    dreams: await readItems(db, dreamKind),
  };
}

async function twoNewDevices(): Promise<[TestDevice, TestDevice]> {
  const { sync } = await signUpAdmin(server);
  return [
    new TestDevice("laptop", server.clock.now, sync),
    new TestDevice("phone", server.clock.now, sync),
  ];
}

describe("device-database-v1", () => {
  const keyPath = z.union([z.string(), z.array(z.string())]);
  const frozen = z
    .object({
      name: z.string(),
      version: z.number(),
      stores: z.array(
        z.object({
          name: z.string(),
          keyPath: z.nullable(keyPath),
          indexes: z.array(z.object({ name: z.string(), keyPath })),
          rows: z.array(z.object({ key: z.string(), value: z.unknown() })),
        }),
      ),
    })
    .parse(jsonOf("device-database-v1/database.json"));

  /** With plain IndexedDB, so that today's code has no part in it. */
  function putOnDisk({ disk }: TestDevice): Promise<void> {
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

  test("opens whole, and what was unsent in it reaches another device", async () => {
    const [laptop, phone] = await twoNewDevices();
    await putOnDisk(laptop);
    const expected = jsonOf("device-database-v1/expected.json");

    expect(await shownOn(laptop)).toEqual(expected);
    expect(await readFirstDay(laptop.db, entryKind)).toBe("2026-03-05");
    expect(await readUnsent(laptop.db)).toMatchObject({
      count: 2,
      setAside: [{ reasons: ["malformed"] }],
    });
    await laptop.sync();
    await phone.sync();
    expect(await shownOn(phone)).toEqual(expected);
  });

  test("has the ids and the imported text that a device makes today", async () => {
    const [laptop, phone] = await twoNewDevices();
    await putOnDisk(laptop);
    await phone.write(sampleRow);

    expect(await readItems(laptop.db, settingsKind)).toMatchObject([{ id: SETTINGS_ID }]);
    expect(await laptop.write(sampleRow)).toEqual([]);
    expect(await phone.db.textStates.toArray()).toEqual([
      await laptop.db.textStates.get(sampleRow.id),
    ]);
  });
});

describe("sync-exchange-v1", () => {
  const exchanges = z
    .array(
      z.object({
        request: z.object({ cursor: z.unknown(), changes: z.array(z.unknown()) }),
        response: z.looseObject({
          outcomes: z.array(z.unknown()),
          records: z.array(z.looseObject({})),
        }),
      }),
    )
    .parse(jsonOf("sync-exchange-v1/exchanges.json"));

  test("today's server answers that version's requests as it was answered", async () => {
    const member = await signUpAdmin(server);
    let cursor: Cursor | null = null;
    for (const { request, response } of exchanges) {
      // Tokens are random, so the cursor is the one that this server gave.
      const page = await push(member, request.changes, request.cursor ? cursor : null);
      expect(page).toMatchObject({ outcomes: response.outcomes, records: response.records });
      cursor = page.cursor;
    }
  });

  test("today's device reads that version's answers", async () => {
    const answers = exchanges.map(({ response }) => syncResponseSchema.parse(response));
    const [device] = await twoNewDevices();
    while (answers.length > 0) {
      await device.sync(async () => answers.shift() ?? expect.unreachable("The answers ran out"));
    }
    expect(await shownOn(device)).toEqual(jsonOf("sync-exchange-v1/expected.json"));
  });
});

test("copy-file-v1 opens whole, and reaches another device", async () => {
  const copy = readCopy(bytesOf("copy-file-v1/copy.json"));
  expect(copy).toMatchObject({ damaged: [] });
  const [laptop, phone] = await twoNewDevices();

  await laptop.write(...("records" in copy ? copy.records.map(mergeCopy) : []));
  await laptop.sync();
  await phone.sync();
  expect(await shownOn(phone)).toEqual(jsonOf("copy-file-v1/expected.json"));
});
