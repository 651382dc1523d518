import { inspect } from "node:util";
import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { textKeyOf } from "#core/admin/audit-actions.ts";
import { uploadBackground } from "#core/admin/content.ts";
import { ADMIN_API } from "#core/admin/endpoint.ts";
import { readAnalytics } from "#core/admin/figures.ts";
import { CSV_TABLES, exportTable, listAudit, readSupport, removeAdmin } from "#core/admin/users.ts";
import { ANALYTICS_PATHS } from "#core/analytics/protocol.ts";
import { sessions } from "#server/accounts/tables.ts";
import { errorReports, pageViews } from "#server/analytics/tables.ts";
import { BUILT_IN_TEXTS } from "#server/content/built-in-texts.ts";
import { adminForms, newAdmin } from "#tests/support/admin.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { signUp, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, stamped, typed } from "#tests/support/records.ts";
import { startTestServer } from "#tests/support/server.ts";
import { push } from "#tests/support/sync.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db, database } = server.services;
const admin = await newAdmin(server);

// Read from the running app, so that a route added in any way is walked.
const table = new Map(server.app.routes.map((route) => [route.method + route.path, route]));
const routes = [...table.values()].filter(
  ({ method, path }) => method !== "ALL" && /admin/i.test(path),
);
const reads = routes.filter(({ method }) => method === "GET");

/** What each route answers, by name. */
async function walk(client: Client): Promise<Record<string, unknown>> {
  const answers: Record<string, unknown> = {};
  for (const { method, path } of routes) {
    const { status, body } = await client.request(path, { method });
    answers[`${method} ${path}`] = { status, ...(status !== 200 && { body }) };
  }
  return answers;
}

const everywhere = (status: number, code: string) =>
  Object.fromEntries(
    routes.map(({ method, path }) => [`${method} ${path}`, { status, body: { code } }]),
  );

test("every admin route refuses a visitor and a member, and lets an admin in", async () => {
  expect(routes.length).toBeGreaterThan(35);
  expect(await walk(new Client(server))).toMatchObject(everywhere(401, "signed-out"));
  expect(await walk(await signUpWithTrial(server))).toMatchObject(everywhere(403, "admin-only"));
  expect(inspect(await walk(admin.member), { depth: 3 })).not.toMatch(/status: (401|403|5)/);
});

test("a revoked admin is refused from the very next request", async () => {
  const { member } = await newAdmin(server);
  expect((await member.get(`${ADMIN_API}/users`)).status).toBe(200);
  await admin.do(removeAdmin, { userId: member.id });
  expect(await walk(member)).toMatchObject(everywhere(403, "admin-only"));
});

test("an admin who gave only a password is refused everywhere", async () => {
  const { member } = await newAdmin(server);
  await db.update(sessions).set({ hasSecondFactor: false }).where(eq(sessions.userId, member.id));
  expect(await walk(member)).toMatchObject(everywhere(403, "second-factor-needed"));
});

test("every action is in the audit log, done or refused, and names no deleted account", async () => {
  const [acting, member] = [await newAdmin(server), await signUp(server)];
  const forms = Object.entries(adminForms(member.id));
  const posts = routes.filter(({ method }) => method === "POST").map(({ path }) => path);
  expect(forms.map(([path]) => path).sort()).toEqual(posts.sort());

  const expected = [];
  for (const [path, form] of forms) {
    const { status, body } = await acting.member.post(path, form);
    const outcome = status === 200 ? "done" : Object(body).code;
    expected.unshift({
      action: path.slice(ADMIN_API.length + 1),
      outcome,
      adminEmail: acting.member.email,
      at: server.clock.now(),
    });
  }
  const { rows } = await admin.read(listAudit, { search: acting.member.email });
  expect(rows).toMatchObject(expected);
  expect(rows[0]).toMatchObject({
    action: "users/delete",
    outcome: "done",
    isAboutUser: true,
    userEmail: null,
  });
  expect(rows.map(({ outcome }) => outcome)).toContain("payments-off");
  const stored = inspect((await database.execute("select * from audit_log")).rows);
  for (const trace of [member.id, member.email, "Þóra"]) expect(stored).not.toContain(trace);
});

test("each action in the audit log has words, by which a search in either language finds it", async () => {
  const [acting, member] = [await newAdmin(server), await signUp(server)];
  const forms = adminForms(member.id);
  await acting.read(readSupport, { userId: member.id });
  for (const [path, form] of Object.entries(forms)) await acting.member.post(path, form);
  const wordsOf = (path: string) =>
    Object.values(BUILT_IN_TEXTS.get(textKeyOf(path.slice(ADMIN_API.length + 1)) ?? "") ?? {});

  expect(wordsOf(uploadBackground.path)).toHaveLength(2);
  for (const path of [readSupport.path, ...Object.keys(forms)]) {
    expect(wordsOf(path), path).toHaveLength(2);
    for (const words of wordsOf(path)) {
      const { rows } = await admin.read(listAudit, { search: words.toUpperCase() });
      expect([...new Set(rows.map(({ action }) => `${ADMIN_API}/${action}`))]).toEqual([path]);
    }
  }
  const file = bodyOf(await admin.try(exportTable, { table: "audit", search: "Deleted a user" }));
  expect(file).toContain('"users/delete"');
});

test("what a member writes is in no admin reply, error report or log", async () => {
  const MARKER = "marker7f3a";
  const member = await signUpWithTrial(server);
  bodyOf(await member.post("/api/v1/account/privacy", { analytics: true, cookies: true }));
  const text = `${MARKER}\n    at ${MARKER} (/${MARKER}.js:1:1)`;
  const entry = () =>
    changeOf({ fields: stamped({ title: text }, 1), texts: { content: typed(text) } });
  expect((await push(member, [entry()])).records).toHaveLength(1);

  await database.execute("alter table records add constraint broken check (false) not valid");
  await expect(push(member, [{ ...entry(), id: crypto.randomUUID() }])).rejects.toThrow("500");
  await database.execute("alter table records drop constraint broken");
  const page = `/journal?search=${MARKER}`;
  await member.post(ANALYTICS_PATHS.pageView, { page });
  await member.post(ANALYTICS_PATHS.pageView, { page: `/${MARKER}` });
  await member.post(ANALYTICS_PATHS.error, {
    page,
    name: "TypeError",
    frames: ["index.js:1:2"],
    message: text,
  });
  await member.post(ANALYTICS_PATHS.error, { page, name: MARKER, frames: [text] });
  await member.postText(`/api/v1/${MARKER}`, text);

  const { errors } = await admin.read(readAnalytics, { timeframe: "all" });
  expect(errors.map(({ name }) => name)).toEqual([
    expect.stringMatching(/Error in \/api\/v1\/sync$/),
    "TypeError at index.js:1:2",
  ]);
  const seen: unknown[] = [
    server.logLines,
    await db.select().from(errorReports),
    await db.select().from(pageViews),
  ];
  for (const { path } of reads)
    seen.push(bodyOf(await admin.member.get(`${path}?timeframe=all&userId=${member.id}`)));
  for (const table of CSV_TABLES) seen.push(bodyOf(await admin.try(exportTable, { table })));
  expect(JSON.stringify(seen)).toContain(member.email);
  expect(JSON.stringify(seen)).not.toContain(MARKER);
});
