import { once } from "node:events";
import { request } from "node:http";
import { parse as parseDisposition } from "content-disposition";
import { eq } from "drizzle-orm";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import { checksumOf, FILE_PATHS, PART_BYTES } from "#core/attachments/protocol.ts";
import { toTombstone } from "#core/records/horizon.ts";
import { LIMITS } from "#core/records/limits.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { userRoles, users } from "#server/accounts/tables.ts";
import {
  addAttachment,
  attach,
  documentOf,
  fetchContent,
  offer,
  sampleFile,
  sendPart,
  storedNames,
  TEST_S3,
} from "#tests/support/files.ts";
import { type Member, signIn, signUpAdmin } from "#tests/support/member.ts";
import { changeOf, idOf, stamped, TRASHED_AT, wholeChangeOf } from "#tests/support/records.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { push, runScheduledJob } from "#tests/support/sync.ts";
import { eraseFiles } from "./erase-files.ts";
import { files } from "./tables.ts";

const server = await startTestServer({ environment: TEST_S3 });
afterAll(server.stop);
const { services, clock } = server;
const [member, other] = [await signUpAdmin(server), await signUpAdmin(server)];

const STORED = { status: 200, body: { status: "stored" } };
const wanted = (offset: number) => ({ status: 200, body: { status: "wanted", offset } });
const refused = (status: number, code: string) => ({ status, body: { code } });
const [SMALL, THREE_PARTS] = [documentOf(100), documentOf(2 * PART_BYTES + 100)];

const erase = (owner: Member, record: SyncRecord) =>
  push(owner, [wholeChangeOf(toTombstone(record))]);
const expectErased = (owner: Member, id: string) =>
  expect.poll(() => storedNames(owner, id), { timeout: 30_000 }).toEqual([]);

describe("uploading", () => {
  test("what is not a part of an attachment's file is refused, and nothing is stored", async () => {
    const { id } = await addAttachment(member);
    await push(member, [changeOf({ id: idOf(1), fields: stamped({ title: "An entry" }, 1) })]);
    const tooLong = { method: "PUT", body: documentOf(PART_BYTES + 1) };

    expect([
      await sendPart(member, idOf(1), SMALL),
      await sendPart(member, idOf(2), SMALL),
      await sendPart(member, "../elsewhere", SMALL),
      await sendPart(member, id, SMALL, 0, { size: "many" }),
      await sendPart(member, id, SMALL, 0, { size: "101" }),
      await sendPart(member, id, THREE_PARTS, 1),
      await sendPart(member, id, SMALL, 0, { sha256: "0".repeat(64) }),
      await sendPart(member, id, sampleFile("photo.tiff")),
      await sendPart(member, id, sampleFile("photo.jpg").slice(0, 200)),
      await offer(member, id, LIMITS.fileBytes + 1),
      await sendPart(member, id, THREE_PARTS, 0, { size: `${LIMITS.fileBytes + 1}` }),
      await member.request(FILE_PATHS.parts, tooLong),
    ]).toMatchObject([
      refused(404, "no-attachment"),
      refused(404, "no-attachment"),
      refused(400, "invalid"),
      refused(400, "invalid"),
      refused(400, "wrong-part"),
      refused(400, "wrong-part"),
      refused(422, "wrong-checksum"),
      refused(422, "unknown-photo"),
      refused(422, "damaged-photo"),
      refused(413, "file-too-large"),
      refused(413, "file-too-large"),
      refused(413, "too-large"),
    ]);
    expect(await storedNames(member, id)).toEqual([]);
    expect(await sendPart(member, id, SMALL)).toMatchObject(STORED);
  });

  test("an upload that is cut off goes on from there, in another process too", async () => {
    const { id } = await addAttachment(member);
    const size = THREE_PARTS.length;
    expect(await sendPart(member, id, THREE_PARTS)).toMatchObject(wanted(PART_BYTES));

    const query = `id=${id}&size=${size}&offset=${PART_BYTES}&sha256=${await checksumOf(THREE_PARTS)}`;
    const Cookie = [...member.cookies].map((pair) => pair.join("=")).join("; ");
    const cutOff = request(`${server.url}${FILE_PATHS.parts}?${query}`, {
      method: "PUT",
      headers: { Cookie, [ACCOUNT_HEADER]: member.id, "Content-Length": PART_BYTES },
    });
    cutOff.write(THREE_PARTS.subarray(0, 1000), () => cutOff.destroy());
    await once(cutOff, "error");
    expect(await member.get(`${FILE_PATHS.content}?id=${id}`)).toMatchObject(
      refused(404, "not-uploaded"),
    );

    const { database, config } = services;
    const environment = { ...TEST_S3, DATA_DIR: config.DATA_DIR };
    const there = await signIn(await serverForTest({ database, environment, clock }), member.email);
    expect(await offer(there, id, size)).toMatchObject(wanted(PART_BYTES));
    expect(await sendPart(there, id, THREE_PARTS, PART_BYTES)).toMatchObject(
      wanted(2 * PART_BYTES),
    );
    expect(await sendPart(member, id, THREE_PARTS, 2 * PART_BYTES)).toMatchObject(STORED);

    expect(await sendPart(there, id, SMALL)).toMatchObject(STORED);
    expect((await fetchContent(there, id)).bytes.equals(THREE_PARTS)).toBe(true);
    expect(await storedNames(member, id)).toEqual(["file.bin"]);
  });

  test("a full account takes no more, even from uploads at the same moment, until it erases", async () => {
    const hoarder = await signUpAdmin(server);
    const big = await attach(hoarder, SMALL);
    const nearlyAll = LIMITS.fileBytesPerAccount - 150;
    await services.db.update(files).set({ bytes: nearlyAll }).where(eq(files.id, big.id));

    const rivals = await Promise.all([1, 2, 3, 4].map(() => addAttachment(hoarder)));
    const sendAll = () => Promise.all(rivals.map(({ id }) => sendPart(hoarder, id, SMALL)));
    const answers = (await sendAll()).sort((first, second) => first.status - second.status);
    expect(answers).toMatchObject([STORED, ...Array(3).fill(refused(409, "quota"))]);

    await erase(hoarder, big);
    expect(await sendAll()).toMatchObject(Array(4).fill(STORED));
  });

  test("a member whose access has ended cannot upload, but can fetch and erase", async () => {
    const lapsed = await signUpAdmin(server);
    const [sent, unsent] = [await attach(lapsed, SMALL), await addAttachment(lapsed)];
    await services.db.delete(userRoles).where(eq(userRoles.userId, lapsed.id));

    expect(await sendPart(lapsed, unsent.id, SMALL)).toMatchObject(refused(402, "subscription"));
    expect(await offer(lapsed, sent.id, SMALL.length)).toMatchObject(STORED);
    expect((await fetchContent(lapsed, sent.id)).status).toBe(200);
    await erase(lapsed, sent);
    await expectErased(lapsed, sent.id);
  });

  test("a failing file store is an error that keeps the file's name out of the log", async () => {
    const { id } = await addAttachment(member, { name: "Secret.pdf" });
    vi.spyOn(services.files, "write").mockRejectedValueOnce(new Error("No space for Secret.pdf"));
    expect(await sendPart(member, id, SMALL)).toMatchObject(refused(500, "server-error"));
    expect(await sendPart(member, id, SMALL)).toMatchObject(STORED);
    await fetchContent(member, id);
    expect(server.logLines.join()).toMatch(/A request failed/);
    expect(server.logLines.join()).not.toMatch(/secret/i);
  });
});

describe("fetching", () => {
  test("nobody else, not even an admin with a record of the same id, gets or changes a file", async () => {
    const record = await attach(member, SMALL);
    const address = `${FILE_PATHS.content}?id=${record.id}`;
    expect(await other.get(address)).toMatchObject(refused(404, "no-attachment"));
    expect(await offer(other, record.id, 1)).toMatchObject(refused(404, "no-attachment"));

    await push(other, [changeOf(record)]);
    expect(await other.get(address)).toMatchObject(refused(404, "not-uploaded"));
    expect(await sendPart(other, record.id, documentOf(50))).toMatchObject(STORED);
    await erase(other, record);
    await expectErased(other, record.id);
    expect((await fetchContent(member, record.id)).bytes.equals(SMALL)).toBe(true);
  });

  test.each([
    ["page.html", "text/html", "<!doctype html><script>alert(1)</script>"],
    ["drawing.svg", "image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'],
    ["disguised.png", "image/png", "<html><script>alert(1)</script>"],
    ["code.js", "text/javascript", "alert(1)"],
  ])("%s is only ever a download", async (name, type, text) => {
    const { id } = await attach(member, new TextEncoder().encode(text), { name, type });
    const { headers, bytes } = await fetchContent(member, id);
    expect(bytes.toString()).toBe(text);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment;/),
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringContaining("sandbox"),
      "cross-origin-resource-policy": "same-origin",
      "cache-control": "no-store",
    });
  });

  test("a photo that is sent with its place is served without it, as what it is", async () => {
    const name = 'Þórsmörk 🌋"\r\nSet-Cookie: a=b/../.txt';
    const { id } = await attach(member, sampleFile("photo.jpg"), { name, type: "text/plain" });
    const { headers, bytes } = await fetchContent(member, id);

    expect(bytes.includes("Thorsmork")).toBe(false);
    expect(headers.get("Content-Type")).toBe("image/jpeg");
    expect(parseDisposition(headers.get("Content-Disposition") ?? "").parameters.filename).toBe(
      'Þórsmörk 🌋"__Set-Cookie: a=b_.._.txt',
    );
  });

  test("a player can ask for any range", async () => {
    const file = documentOf(5 * PART_BYTES);
    const { id } = await attach(member, file);
    const size = file.length;
    const cases = [
      ["bytes=0-0", 206, 0, 1],
      ["bytes=100-", 206, 100, size],
      ["bytes=-10", 206, size - 10, size],
      [`bytes=${size - 5}-${size + 5}`, 206, size - 5, size],
      ["bytes=0-1,10-11", 200, 0, size],
      ["nonsense", 200, 0, size],
      [`bytes=${size}-`, 416, 0, 0],
    ] as const;

    for (const [Range, status, start, end] of cases) {
      const answer = await fetchContent(member, id, { Range });
      const ranges = {
        200: null,
        206: `bytes ${start}-${end - 1}/${size}`,
        416: `bytes */${size}`,
      };
      expect([answer.status, answer.headers.get("Content-Range")]).toEqual([
        status,
        ranges[status],
      ]);
      expect(answer.bytes.equals(file.subarray(start, end)), Range).toBe(true);
    }
  });
});

describe("erasing", () => {
  /** Holds the file store's next such call back until the test lets it go. */
  function holdBack(call: "write" | "remove") {
    const store = { ...services.files };
    const gate = new EventTarget();
    const pass = async () => {
      gate.dispatchEvent(new Event("reached"));
      await once(gate, "open");
    };
    const spy =
      call === "write"
        ? vi
            .spyOn(services.files, call)
            .mockImplementationOnce((...given) => pass().then(() => store.write(...given)))
        : vi
            .spyOn(services.files, call)
            .mockImplementationOnce((...given) => pass().then(() => store.remove(...given)));
    onTestFinished(() => spy.mockRestore());
    return { reached: once(gate, "reached"), open: () => gate.dispatchEvent(new Event("open")) };
  }

  test("takes the file and the parts of an unfinished one", async () => {
    const [whole, half] = [await attach(member, SMALL), await addAttachment(member)];
    await sendPart(member, half.id, THREE_PARTS);
    for (const record of [whole, half]) {
      expect(await storedNames(member, record.id)).toHaveLength(1);
      await erase(member, record);
      expect((await fetchContent(member, record.id)).status).toBe(404);
      await expectErased(member, record.id);
    }
  });

  test("takes a file that was being written at that moment", async () => {
    const record = await addAttachment(member);
    const write = holdBack("write");
    const sending = sendPart(member, record.id, SMALL);
    await write.reached;
    await erase(member, record);
    await expect
      .poll(() => services.db.select().from(files).where(eq(files.id, record.id)), {
        timeout: 30_000,
      })
      .toMatchObject([{ bytes: 0, erasingSince: null }]);
    write.open();

    expect(await sending).toMatchObject(refused(404, "no-attachment"));
    await expectErased(member, record.id);
  });

  test("never takes the file of a record that was revived meanwhile, once it is called stored", async () => {
    const owner = await signUpAdmin(server);
    const record = await attach(owner, SMALL);
    const removal = holdBack("remove");
    await erase(owner, record);
    await removal.reached;
    const fields = { ...record.fields, ...stamped({ name: "Again.pdf" }, clock.now() + 1) };
    await push(owner, [wholeChangeOf({ ...record, fields })]);

    expect(await offer(owner, record.id, SMALL.length)).toMatchObject(refused(409, "erasing"));
    removal.open();
    await expect
      .poll(() => offer(owner, record.id, SMALL.length), { timeout: 30_000 })
      .toMatchObject(wanted(0));
    expect(await sendPart(owner, record.id, SMALL)).toMatchObject(STORED);
    await eraseFiles(services);
    expect(await storedNames(owner, record.id)).toEqual(["file.bin"]);
  });

  test("the hourly job takes what lay 30 days in the trash, by itself or under its parent, and a deleted account's", async () => {
    const [owner, gone] = [await signUpAdmin(server), await signUpAdmin(server)];
    const inTrash = { trashedAt: TRASHED_AT };
    await push(owner, [changeOf({ id: idOf(1), fields: stamped(inTrash, clock.now()) })]);
    const records = [
      await attach(owner, SMALL, inTrash),
      await attach(owner, SMALL, { parentId: idOf(1) }),
      await attach(owner, SMALL),
    ];
    const { id } = await attach(gone, SMALL);
    await services.db.delete(users).where(eq(users.id, gone.id));
    const countsAfter = async (days: number) => {
      clock.advance(days * DAY_MS);
      await runScheduledJob(server, "empty-old-trash");
      return Promise.all(
        records.map(async (record) => (await storedNames(owner, record.id)).length),
      );
    };

    expect(await countsAfter(29)).toEqual([1, 1, 1]);
    expect(await storedNames(gone, id)).toEqual([]);
    expect(await countsAfter(2)).toEqual([0, 0, 1]);
    expect(await services.db.$count(files, eq(files.userId, owner.id))).toBe(1);
  });
});
