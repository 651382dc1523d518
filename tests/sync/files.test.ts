import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { PART_BYTES } from "#core/attachments/protocol.ts";
import { restoreOrphan } from "#core/orphans.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { nowAt } from "#core/time/now.ts";
import { userRoles } from "#server/accounts/tables.ts";
import { eraseFiles } from "#server/attachments/erase-files.ts";
import { files } from "#server/attachments/tables.ts";
import { removeFolder } from "#server/platform/files/file-store.ts";
import type { TestDevice } from "#tests/support/device.ts";
import {
  callsOf,
  documentOf,
  fetchContent,
  sampleFile,
  storedNames,
} from "#tests/support/files.ts";
import { idOf } from "#tests/support/records.ts";
import { snapshotOf } from "#tests/support/snapshot.ts";
import { NetworkError } from "#web/store/api.ts";
import { readAttachments } from "#web/store/files/read-attachments.ts";
import { keepFile } from "#web/store/files/stored-files.ts";
import { uploadFiles } from "#web/store/files/upload-files.ts";
import { readTrash } from "#web/store/trash.ts";
import { readUnsent } from "#web/store/unsent.ts";
import { write } from "#web/store/write.ts";
import {
  ENTRY,
  entryOn,
  laptop,
  member,
  passMonth,
  phone,
  server,
  shareEntry,
  syncAll,
} from "./two-devices.ts";

const { services } = server;
const FILE = { id: idOf(2), kind: attachmentKind.name };
const BYTES = documentOf(PART_BYTES + 100);

function add(device: TestDevice, id = FILE.id, bytes = BYTES) {
  const edit = create(attachmentKind, id, { name: "Plan.pdf", parentId: ENTRY.id });
  return write(device, [edit], [{ id, blob: new Blob([bytes]) }]);
}

async function send(device: TestDevice, call = callsOf(member)) {
  await device.sync();
  return uploadFiles(device.db, call);
}

/** The laptop has added the file, and the phone has opened it. */
async function shareFile(): Promise<void> {
  await shareEntry();
  await add(laptop);
  await send(laptop);
  await phone.sync();
  await keepFile(phone.db, { id: FILE.id, blob: new Blob([BYTES]) });
}

const isOnServer = async () => (await fetchContent(member, FILE.id)).bytes.equals(BYTES);
const rowsOn = ({ db }: TestDevice) => Promise.all([db.files.count(), db.uploads.count()]);
const expectErasedOnServer = () =>
  expect.poll(() => storedNames(member, FILE.id), { timeout: 30_000 }).toEqual([]);

test("a device that dies while adding a file has both it and its record, or neither", async () => {
  for (let writes = 0; (await laptop.db.records.count()) === 0; writes += 1) {
    expect(await rowsOn(laptop)).toEqual([0, 0]);
    laptop.writesUntilCrash = writes;
    await add(laptop).catch((error) => expect(String(error)).toContain("The device died"));
    laptop.restart();
  }
  expect(await rowsOn(laptop)).toEqual([1, 1]);
});

test("a file counts as unsent until the server has all of it, whichever reply is lost", async () => {
  await add(laptop);
  const sentPaths: string[] = [];
  const losingReplies: ReturnType<typeof callsOf> = async (path, call) => {
    const answer = await callsOf(member)(path, call);
    if (!call.bytes) return answer;
    sentPaths.push(path);
    throw new NetworkError("The reply was lost");
  };

  for (const _part of [1, 2]) {
    await expect(send(laptop, losingReplies)).rejects.toThrow(NetworkError);
    expect(await readUnsent(laptop.db)).toMatchObject({ count: 1 });
  }
  await send(laptop, losingReplies);
  expect(new Set(sentPaths).size).toBe(2);
  expect([await isOnServer(), await rowsOn(laptop)]).toEqual([true, [1, 0]]);
});

test("a lapse leaves a file waiting, and a refused one stays on the device and stops no other", async () => {
  await add(laptop, idOf(0), sampleFile("photo.tiff"));
  await add(laptop);
  await laptop.sync();
  await services.db.delete(userRoles).where(eq(userRoles.userId, member.id));
  expect(await send(laptop)).toBe("subscription");
  expect(await readUnsent(laptop.db)).toMatchObject({
    count: 2,
    files: [{ refused: undefined }, { refused: undefined }],
  });

  await services.db.insert(userRoles).values({ userId: member.id, role: "admin" });
  expect(await send(laptop)).toBeUndefined();
  expect(await readUnsent(laptop.db)).toMatchObject({
    count: 1,
    files: [{ refused: "unknown-photo" }],
  });
  expect([await isOnServer(), await rowsOn(laptop)]).toEqual([true, [2, 1]]);
});

test.each([
  ["by the member", () => phone.erase(ENTRY)],
  ["after 30 days", () => phone.sync().then(passMonth)],
])("when an entry is erased %s, its file leaves the server and every device", async (_, erase) => {
  await shareFile();
  await phone.write(trash(ENTRY));
  await erase();
  await syncAll();
  // A download that ends only now must not put it back.
  await keepFile(phone.db, { id: FILE.id, blob: new Blob([BYTES]) });

  expect([await rowsOn(laptop), await rowsOn(phone)]).toEqual([
    [0, 0],
    [0, 0],
  ]);
  await expectErasedOnServer();
});

test("an erased attachment that an unsent edit revives gets its file back", async () => {
  await shareFile();
  await phone.write(trash(FILE));
  await phone.erase(FILE);
  await phone.sync();
  await expectErasedOnServer();
  server.clock.advance(1000);
  await laptop.write(put(attachmentKind, FILE.id, { name: "Better plan.pdf" }));

  await expect.poll(() => send(laptop).then(isOnServer), { timeout: 30_000 }).toBe(true);
});

test("a file that outlived its entry is restored on a new one, and is sent", async () => {
  await shareEntry();
  await add(phone);
  await laptop.write(trash(ENTRY));
  await laptop.erase(ENTRY);
  await syncAll();

  const [orphan] = await readTrash(phone.db);
  if (!orphan) throw new Error("The file is not in the trash");
  const now = nowAt(phone.now(), { zone: "UTC", dayStartsAt: "00:00" });
  await phone.write(...restoreOrphan(orphan.record, idOf(3), now));
  await send(phone);
  await laptop.sync();

  expect(await entryOn(laptop, idOf(3))).toMatchObject({ when: { date: now.date } });
  expect(await readAttachments(laptop.db, [idOf(3)])).toMatchObject([{ name: "Plan.pdf" }]);
  expect([await readTrash(laptop.db), await isOnServer()]).toEqual([[], true]);
});

test("after a restore, any device that holds a lost file sends it again", async () => {
  const restore = await snapshotOf(services.db, member.id);
  await shareFile();
  await restore();
  await removeFolder(services.files, `${member.id}/${FILE.id}`);

  await send(phone);
  expect(await isOnServer()).toBe(true);
});

test("after a restore, a file that only the file store knows is served, and erased by a tombstone", async () => {
  const restoreRecords = await snapshotOf(services.db, member.id);
  const restore = () =>
    restoreRecords().then(() => services.db.delete(files).where(eq(files.userId, member.id)));
  await shareFile();
  await restore();
  await eraseFiles(services);
  await phone.sync();
  expect(await isOnServer()).toBe(true);

  await restore();
  await phone.erase(ENTRY);
  await phone.sync();
  await expectErasedOnServer();
});
