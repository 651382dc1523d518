import { eq } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { AREAS, type Area, roleOf } from "#core/areas/areas.ts";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { PART_BYTES } from "#core/attachments/protocol.ts";
import { entryKind } from "#core/journal/entry.ts";
import { KINDS } from "#core/kinds.ts";
import { projectKind } from "#core/projects/project.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { listKind } from "#core/todos/list.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";
import { userRoles } from "#server/accounts/tables.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { dropOn, exportOf, filesOn, storeOf } from "#tests/support/exporting.ts";
import { addAttachment, attach, callsOf, documentOf, fetchContent } from "#tests/support/files.ts";
import { signUpAdmin } from "#tests/support/member.ts";
import { feedsTalk, oneOfEach } from "#tests/support/one-of-each.ts";
import { edited, idOf } from "#tests/support/records.ts";
import { AreaFlow } from "#web/features/data/area-flow.ts";
import { readUsage } from "#web/features/data/use-usage.ts";
import { downloadFile } from "#web/store/files/download-file.ts";
import { uploadFiles } from "#web/store/files/upload-files.ts";
import { place } from "#web/store/read.ts";
import { readNear } from "#web/store/read-events.ts";
import { readTrash } from "#web/store/trash.ts";
import { write } from "#web/store/write.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  member,
  newDevice,
  passMonth,
  phone,
  server,
  shareEntry,
  syncAll,
} from "./two-devices.ts";

const BYTES = documentOf(PART_BYTES + 100);
const lapse = () => server.services.db.delete(userRoles).where(eq(userRoles.userId, member.id));

afterEach(() => vi.unstubAllGlobals());

/** The device's own fetching, with its relative address sent to the member's server. */
function fromServer(id: string) {
  const real = fetch;
  vi.stubGlobal("fetch", (address: string) => {
    vi.stubGlobal("fetch", real);
    return member.fetch(address);
  });
  return downloadFile(member, id, {});
}

test("a lapsed member's zip has unsent changes and the server's files, and fills a new account", async () => {
  await shareEntry();
  const file = await attach(member, BYTES, { parentId: ENTRY.id });
  await addAttachment(member, { name: "Never sent.pdf", parentId: ENTRY.id });
  await lapse();
  await edit(laptop, { title: "Unsent" });
  await laptop.sync();
  const { zip, missing } = await exportOf(laptop, { fromServer });
  expect(missing).toMatchObject([{ name: "Never sent.pdf", problem: "not-uploaded" }]);
  expect(await filesOn(laptop)).toEqual({});

  const other = await signUpAdmin(server);
  const [first, second] = [newDevice("first", other), newDevice("second", other)];
  await dropOn(first, zip);
  await syncAll([first, second]);
  await uploadFiles(first.db, callsOf(other));
  expect(await second.records()).toEqual(await laptop.records());
  expect((await fetchContent(other, file.id)).bytes.equals(BYTES)).toBe(true);
});

test("a zip brings back what has been erased since, with its file, on every device", async () => {
  await shareEntry();
  const added = create(attachmentKind, idOf(2), { name: "Plan.pdf", parentId: ENTRY.id });
  await write(laptop, [added], [{ id: idOf(2), blob: new Blob([BYTES]) }]);
  const { zip } = await exportOf(laptop);
  await laptop.write(trash(ENTRY));
  await syncAll();
  await passMonth();
  await syncAll();
  expect([await entryOn(phone), await filesOn(laptop)]).toEqual([undefined, {}]);

  expect((await dropOn(laptop, zip)).plan?.items).toMatchObject([{ status: "new" }]);
  await syncAll();
  await uploadFiles(laptop.db, callsOf(member));
  expect(await entryOn(phone)).toEqual({ id: ENTRY.id, title: "Walk", content: "Up the hill" });
  expect(await readTrash(phone.db)).toEqual([]);
  expect((await fetchContent(member, idOf(2))).bytes.equals(BYTES)).toBe(true);
});

async function liveOn({ db }: TestDevice): Promise<string[]> {
  const placed = await place(db, await db.records.toArray());
  return placed.flatMap(({ record, placement }) => (placement === "live" ? record.kind : []));
}

async function clear(area: Area, store = storeOf(laptop)): Promise<AreaFlow> {
  const flow = new AreaFlow(store);
  await flow.run({ area, action: "clear" });
  return flow;
}

test.each(AREAS)(
  "clearing %s takes its own items and no others, and Undo brings them back",
  async (area) => {
    await laptop.write(...KINDS.map((kind, index) => put(kind, idOf(index), { exists: true })));
    const all = await liveOn(laptop);
    const others = all.filter((kind) => {
      const role = roleOf(kind);
      return role?.is !== "item" || role.area !== area;
    });
    expect(others.length).toBeLessThan(all.length);
    const flow = await clear(area);
    expect(await liveOn(laptop)).toEqual(others);
    await flow.undo();
    expect(await liveOn(laptop)).toEqual(all);
  },
);

test("parts are counted and cleared with their parents, and a project leaves its tasks", async () => {
  await laptop.write(
    create(projectKind, idOf(1), { title: "Shed" }),
    create(attachmentKind, idOf(2), { parentId: idOf(1), size: 50_000 }),
    create(listKind, idOf(3), { title: "Home" }),
    create(taskKind, idOf(4), { title: "Paint", parentId: idOf(3), projectId: idOf(1) }),
    create(stepKind, idOf(5), { title: "Buy paint", parentId: idOf(4) }),
  );
  async function figures() {
    const { areas, trashBytes } = await readUsage(laptop.db);
    const used = areas.filter(({ bytes }) => bytes > 0);
    const kilobytes = (bytes: number) => Math.floor(bytes / 10_000) * 10;
    return [
      ...used.map(({ area, items, bytes }) => [area, items, kilobytes(bytes)]),
      kilobytes(trashBytes),
    ];
  }
  expect(await figures()).toEqual([["todos", 2, 0], ["projects", 1, 50], 0]);
  await clear("projects");
  expect(await figures()).toEqual([["todos", 2, 0], 50]);
  expect((await readUsage(laptop.db)).fileBytes).toBe(50_000);
  await clear("todos");
  expect(await liveOn(laptop)).toEqual([]);
  const inTrash = (await readTrash(laptop.db)).map(({ record }) => record.kind);
  expect(inTrash.sort()).toEqual(["project", "todoList"]);

  await new AreaFlow(storeOf(laptop)).run({ area: "projects", action: "restore" });
  expect(await liveOn(laptop)).toEqual(["project", "attachment"]);
});

test("clearing the calendar hides its feeds' events, which only the server may write", async () => {
  await laptop.write(...oneOfEach());
  await laptop.db.records.put(edited(undefined, feedsTalk()));
  const march = { from: Date.UTC(2026, 2, 1), to: Date.UTC(2026, 2, 31) };
  expect(await readNear(laptop.db, march)).not.toEqual([]);
  expect((await clear("calendar")).state.get().step).toBe("done");
  expect(await readNear(laptop.db, march)).toEqual([]);
});

test("a lapsed member's clearing reaches the other devices", async () => {
  await shareEntry();
  await lapse();
  await clear("journal");
  await syncAll();
  expect([await liveOn(phone), await laptop.db.outbox.count()]).toEqual([[], 0]);
});

test("a clearing goes in batches, and one that a full disk stops can be undone", async () => {
  const ids = Array.from({ length: 300 }, (_, index) => idOf(index));
  await laptop.write(...ids.map((id) => create(entryKind, id, { mood: "calm" })));
  const store = storeOf(laptop);
  let batches = 0;
  const flow = await clear("journal", {
    ...store,
    async write(edits) {
      batches += 1;
      if (batches === 2) throw new DOMException("Full", "QuotaExceededError");
      return store.write(edits);
    },
  });
  expect(flow.state.get()).toEqual({ step: "failed", problem: "disk-full", share: 250 / 300 });
  expect(await liveOn(laptop)).toHaveLength(50);
  await flow.undo();
  expect(await liveOn(laptop)).toHaveLength(300);
});

test("undoing a clearing tells how much of it has been erased since", async () => {
  await laptop.write(...[1, 2].map((index) => create(entryKind, idOf(index), { mood: "calm" })));
  const whole = await clear("journal");
  await whole.undo();
  expect(whole.state.get()).toEqual({ step: "undone", erased: 0 });

  const partial = await clear("journal");
  await laptop.erase({ id: idOf(1), kind: entryKind.name });
  await partial.undo();
  expect(partial.state.get()).toEqual({ step: "undone", erased: 1 });
  expect(await liveOn(laptop)).toHaveLength(1);
});
