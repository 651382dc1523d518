import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { checksumOf } from "#core/attachments/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { eraseFiles } from "#server/attachments/erase-files.ts";
import { pgliteFolder } from "#server/platform/database/open-pglite.ts";
import { pushDevices } from "#server/reminders/tables.ts";
import { AuthenticatorApp } from "#tests/support/authenticator-app.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { TestClock } from "#tests/support/clock.ts";
import { dagbok, installForTest, type Settings, whileServing } from "#tests/support/command.ts";
import { prepareDataFolder } from "#tests/support/database.ts";
import { fetchContent, offer, storedNames } from "#tests/support/files.ts";
import { Member, signIn } from "#tests/support/member.ts";
import { Notebook } from "#tests/support/notebook.ts";
import { Passkey } from "#tests/support/passkey.ts";
import { type PushService, startPushService } from "#tests/support/push-service.ts";
import { changeOf, idOf, stamped } from "#tests/support/records.ts";
import { Phone, ReminderWorld } from "#tests/support/reminded.ts";
import { givePassword, refusedWith, securityOf } from "#tests/support/security.ts";
import type { TestServer } from "#tests/support/server.ts";
import { pullAll, push } from "#tests/support/sync.ts";
import { billingSchema, expectBilling } from "./billing-shown.ts";

const FROZEN = fileURLToPath(new URL(".", import.meta.url));
const samplesOf = (format: string) =>
  readdirSync(FROZEN).filter((name) => name.startsWith(`${format}-v`));
const read = (sample: string, name: string) => readFileSync(join(FROZEN, sample, name), "utf8");

const filesSchema = z.object({
  whole: z.array(z.object({ id: z.string(), type: z.string(), sha256: z.string() })),
  unfinished: z.array(z.object({ id: z.string(), size: z.number(), offset: z.number() })),
  /** Their records are erased, and their bytes not yet. */
  erased: z.array(z.string()),
});

const calendarSchema = z.object({
  /** The private address, and the titles that it serves. */
  path: z.string(),
  titles: z.array(z.string()),
  /** The status record of a feed whose site was on the machine that made the sample. */
  statusId: z.string(),
});

const remindersSchema = z.object({
  publicKey: z.string(),
  /** All that its one device is still to get by then. */
  until: z.string(),
  rung: z.array(z.string()),
});

const sharingSchema = z.object({
  listId: z.string(),
  token: z.string(),
  /** What its guest is shown, and a request that the guest had already sent. */
  list: z.unknown(),
  sent: z.array(z.unknown()),
});

const securitySchema = z.object({
  totpURI: z.string(),
  backupCode: z.string(),
  /** The private half. */
  passkey: z.string(),
  revokedCookie: z.string(),
  erasedAccount: z.string(),
});

/** Loose and of its own, so that a change to the real schemas cannot change what is expected. */
const expectedSchema = z.object({
  frozenAt: z.number(),
  fileStore: z.string().optional(),
  accounts: z.array(
    z.object({
      password: z.string(),
      viewer: z.looseObject({ email: z.string() }),
      cursor: z.object({ position: z.number(), head: z.number(), token: z.string() }),
      records: z.array(z.unknown()),
      files: filesSchema.optional(),
      calendar: calendarSchema.optional(),
      reminders: remindersSchema.optional(),
      sharing: sharingSchema.optional(),
      billing: billingSchema.optional(),
      security: securitySchema.optional(),
      /** What these addresses answer. */
      answers: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
});

async function expectFiles(member: Member, files: z.infer<typeof filesSchema>): Promise<void> {
  await eraseFiles(member.server.services);
  for (const { id, type, sha256 } of files.whole) {
    const { headers, bytes } = await fetchContent(member, id);
    expect([headers.get("Content-Type"), await checksumOf(bytes)]).toEqual([type, sha256]);
  }
  for (const { id, size, offset } of files.unfinished) {
    expect((await offer(member, id, size)).body).toEqual({ status: "wanted", offset });
  }
  for (const id of files.erased)
    await expect.poll(() => storedNames(member, id), { timeout: 30_000 }).toEqual([]);
}

async function expectCalendar(member: Member, calendar: z.infer<typeof calendarSchema>) {
  const { server } = member;
  const file = String(bodyOf(await new Client(server).get(calendar.path)));
  expect(file.match(/(?<=^SUMMARY:).*/gm)).toEqual(calendar.titles);

  // The feed is still polled. Its site is refused here, so it keeps the events that it has.
  const before = await pullAll(member);
  server.clock.advance(DAY_MS);
  await server.feeds.poll();
  const after = await pullAll(member);
  expect(after.get(calendar.statusId)?.fields.problem?.value).toBe("private-address");
  for (const records of [before, after]) records.delete(calendar.statusId);
  expect(after).toEqual(before);
}

/** What was sent or answered is known by ids, which every later version must derive alike. */
async function expectReminders(
  member: Member,
  service: PushService,
  { publicKey, until, rung }: z.infer<typeof remindersSchema>,
) {
  const { server } = member;
  const phone = new Phone(member, service.subscribe(publicKey), new Notebook());
  // The device's push service was on the machine that made the sample.
  const { endpoint, keys } = phone.mailbox.subscription;
  await server.services.db.update(pushDevices).set({ endpoint, ...keys });
  const world = new ReminderWorld(service, server);
  world.phones.push(phone);
  await world.runUntil(until);
  expect(phone.rung).toEqual(rung);
}

/** The paths are written out, since links that were handed out must go on working. */
async function expectSharing(member: Member, sharing: z.infer<typeof sharingSchema>) {
  const { listId, token, list, sent } = sharing;
  expect(bodyOf(await member.get(`/api/v1/shopping/link?listId=${listId}`))).toEqual({
    url: `${member.server.services.origin}/shopping/shared#${token}`,
  });
  const before = await pullAll(member);
  const guest = new Client(member.server);
  const answer = await guest.post("/api/v1/shopping/shared", { token, changes: sent });
  expect(bodyOf(answer)).toMatchObject({ list, held: [] });
  expect(await pullAll(member)).toEqual(before);
}

/** Every factor still opens the account, and devices still learn why they were signed out. */
async function signInWithEachFactor(
  server: TestServer,
  { email, password }: { email: string; password: string },
  security: z.infer<typeof securitySchema>,
): Promise<Member> {
  const codes = {
    "verify-totp": new AuthenticatorApp(security.totpURI).unusedCode(),
    "verify-backup-code": security.backupCode,
  };
  for (const [way, code] of Object.entries(codes)) {
    const browser = new Client(server);
    expect(await givePassword(browser, email, password)).toMatchObject(
      refusedWith("two-factor-required"),
    );
    bodyOf(await browser.post(`/api/auth/two-factor/${way}`, { code }));
  }
  for (const [ended, headers] of [
    ["revoked", { Cookie: security.revokedCookie }],
    ["deleted", { "Dagbok-Account": security.erasedAccount }],
  ] as const) {
    expect(bodyOf(await new Client(server).get("/api/v1/viewer", headers))).toMatchObject({
      ended,
    });
  }

  const member = new Member(server);
  bodyOf(await new Passkey(security.passkey).signIn(member));
  member.account = (await member.viewer())?.id;
  expect(await securityOf(member)).toMatchObject({ hasGoogle: true });
  return member;
}

/** Each member signs in, finds all that they had, and goes on from their device's old cursor. */
async function expectWhole(sample: string, install: Settings): Promise<void> {
  const { frozenAt, fileStore, accounts } = expectedSchema.parse(
    JSON.parse(read(sample, "expected.json")),
  );
  if (fileStore) {
    cpSync(join(FROZEN, fileStore), join(install.DATA_DIR ?? "", "files"), { recursive: true });
  }
  const service = await startPushService();
  onTestFinished(service.stop);
  await whileServing(
    { ...install, EXTRA_PUSH_HOSTS: service.host, ADMIN_REQUIRE_2FA: "false" },
    async (server) => {
      for (const { password, viewer, cursor, records, ...features } of accounts) {
        const { files, calendar, reminders, sharing, security, billing, answers = {} } = features;
        const member = security
          ? await signInWithEachFactor(server, { email: viewer.email, password }, security)
          : await signIn(server, viewer.email, password);
        expect(await member.viewer()).toMatchObject(viewer);
        expect([...(await pullAll(member)).values()]).toEqual(records);
        if (files) await expectFiles(member, files);

        const change = changeOf({ id: idOf(99), fields: stamped({ mood: "okay" }, frozenAt) });
        expect(await push(member, [change], cursor)).toMatchObject({
          outcomes: [{ outcome: "accepted" }],
          records: [{ id: change.id }],
        });
        for (const [path, answer] of Object.entries(answers)) {
          expect(await member.get(path), path).toMatchObject({ status: 200, body: answer });
        }
        if (billing) await expectBilling(member, billing);
        if (sharing) await expectSharing(member, sharing);
        if (calendar) await expectCalendar(member, calendar);
        if (reminders) await expectReminders(member, service, reminders);
      }
    },
    new TestClock(frozenAt),
  );
}

async function loadDump(sample: string, { DATABASE_URL, DATA_DIR = "" }: Settings): Promise<void> {
  const dump = read(sample, "dump.sql");
  if (DATABASE_URL) {
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    await client.query(dump).finally(() => client.end());
    return;
  }

  await prepareDataFolder(DATA_DIR);
  const client = await PGlite.create(pgliteFolder(DATA_DIR));
  await client.exec(dump).finally(() => client.close());
  expect(
    readFileSync(join(pgliteFolder(DATA_DIR), "PG_VERSION"), "utf8"),
    "A PGlite built on another major PostgreSQL cannot open existing data folders",
  ).toBe(read(sample, "PG_VERSION"));
}

test.each(samplesOf("server-database"))("the server starts on %s", async (sample) => {
  const install = await installForTest();
  await loadDump(sample, install);
  await expectWhole(sample, install);
});

test.each(samplesOf("backup"))("%s is restored", async (sample) => {
  const install = await installForTest();
  const file = join(FROZEN, sample, "backup.jsonl.gz");
  expect(await dagbok(["restore", file], install)).toMatchObject({ code: 0, stderr: "" });
  await expectWhole(sample, install);
});
