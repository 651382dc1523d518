import { afterAll, beforeEach, expect, test } from "vitest";
import {
  alertsOf,
  readHealth,
  readOverview,
  readSetup,
  retryFailure,
} from "#core/admin/figures.ts";
import { ANALYTICS_PATHS, NOBODY } from "#core/analytics/protocol.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { newAdmin, refusedWith } from "#tests/support/admin.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { type Member, signIn, signUp } from "#tests/support/member.ts";
import { startTestServer } from "#tests/support/server.ts";
import { browserSamples, errorReports, healthSamples, pageViews } from "./tables.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db, database, jobs } = server.services;
const admin = await newAdmin(server);
beforeEach(async () => {
  for (const table of [pageViews, errorReports, browserSamples, healthSamples])
    await db.delete(table);
});

const visitId = "v".repeat(21);
const view = async (client: Client, page = "/home") =>
  bodyOf(await client.post(ANALYTICS_PATHS.pageView, { page, visitId }));
const consent = async (member: Member, privacy: object) =>
  bodyOf(await member.post("/api/v1/account/privacy", privacy));
const views = async () =>
  (await db.select().from(pageViews).orderBy(pageViews.page)).map((row) => [
    row.page,
    row.userId,
    row.visitId,
  ]);
const health = () => admin.read(readHealth, { timeframe: "24h" });

test("every view is counted, and carries only what was consented to", async () => {
  const member = await signUp(server);
  await view(new Client(server), "/about?who=me#there");
  await view(member, "/calendar");
  await consent(member, { analytics: true });
  await view(member, "/home");
  await consent(member, { cookies: true });
  await view(member, "/journal/4711");
  expect(await views()).toEqual([
    ["/about", NOBODY, null],
    ["/calendar", NOBODY, null],
    ["/home", member.id, null],
    ["/not-found", member.id, visitId],
  ]);
});

test.each([
  ["cookies are refused", "/api/v1/account/privacy", { cookies: false }, true],
  ["analytics are refused", "/api/v1/account/privacy", { analytics: false }, false],
  ["the account is deleted", "/api/v1/account/delete", { eraseEverything: true }, false],
])("what was collected is unnamed when %s", async (_, path, body, keepsId) => {
  const member = await signUp(server);
  await consent(member, { analytics: true, cookies: true });
  await view(member);
  bodyOf(await member.post(ANALYTICS_PATHS.error, { page: "/home", name: "Error", frames: [] }));
  bodyOf(await member.post(path, body));
  const userId = keepsId ? member.id : NOBODY;
  expect(await views()).toEqual([["/home", userId, null]]);
  expect(await db.select().from(errorReports)).toMatchObject([{ userId }]);
});

test("a browser's figures are kept only with consent", async () => {
  const member = await signUp(server);
  const report = (heapMegabytes: number) => member.post(ANALYTICS_PATHS.browser, { heapMegabytes });
  await report(999);
  await consent(member, { analytics: true });
  for (const heap of [10, 20, 90]) await report(heap);
  expect((await health()).browsers).toEqual({
    reports: 3,
    heapMegabytes: 20,
    downlinkMegabits: null,
    roundTripMs: null,
  });
});

test.each([
  [ANALYTICS_PATHS.pageView, 300],
  [ANALYTICS_PATHS.error, 30],
  [ANALYTICS_PATHS.browser, 20],
])("%s takes %i from one address", async (path, limit) => {
  const member = await signUp(server);
  const post = () => member.post(path, { page: "/home", name: "Error", frames: [] });
  bodyOf(await post());
  await database.execute("update rate_limits set points = $1 where key like $2", [
    limit - 1,
    `${path}:%`,
  ]);
  expect([(await post()).status, (await post()).status]).toEqual([200, 429]);
});

test("a member is active once a day, on however many devices, with or without consent", async () => {
  const laptop = await signUp(server);
  const phone = await signIn(server, laptop.email);
  server.clock.advance(DAY_MS);
  await Promise.all([
    view(laptop),
    view(phone),
    laptop.viewer(),
    phone.viewer(),
    view(new Client(server)),
  ]);
  expect((await admin.read(readOverview, { timeframe: "7d" })).activeUsers.at(-1)?.count).toBe(1);
});

test("health shows nothing until it is measured, and then the failed requests", async () => {
  expect(await health()).toMatchObject({ samples: [], latest: null });
  await database.execute("alter table page_views add constraint broken check (false) not valid");
  for (let count = 0; count < 6; count += 1)
    await expect(view(admin.member)).rejects.toThrow("500");
  await database.execute("alter table page_views drop constraint broken");
  await server.monitor.sample();

  const { latest } = await health();
  expect(latest?.errors).toBe(6);
  expect(alertsOf(latest)).toContain("errors");
  for (const measured of [latest?.cpu, latest?.memory, latest?.responseMs])
    expect(measured).toBeGreaterThan(0);
});

test("alerts follow the newest sample of each live process", async () => {
  const sample = (
    process: string,
    minutesAgo: number,
    cpu: number,
    memory: number,
    responseMs: number,
    requests: number,
  ) =>
    db.insert(healthSamples).values({
      at: new Date(server.clock.now() - minutesAgo * MINUTE_MS),
      process,
      cpu,
      memory,
      responseMs,
      requests,
      errors: 2,
    });
  await sample("stopped", 10, 99, 99, 900, 1);
  await sample("one", 1, 95, 10, 100, 1);
  await sample("one", 0, 90, 10, 100, 3);
  await sample("two", 0, 10, 86, 504, 1);

  const { latest, samples } = await health();
  expect(alertsOf(latest)).toEqual(["memory", "responseMs"]);
  expect(samples).toHaveLength(3);
  // Three requests of 100 ms and one of 504.
  expect(samples.at(-1)).toEqual({
    at: server.clock.now(),
    cpu: 50,
    memory: 48,
    responseMs: 201,
    errors: 4,
  });
});

test("a failed job is listed without its data, and Retry runs it again", async () => {
  let runs = 0;
  const add = await jobs.queue("flaky", async () => {
    runs += 1;
    if (runs === 1) throw new Error("secret");
  });
  await add({ to: "secret@example.com" });
  await expect.poll(async () => (await health()).failures, { timeout: 20_000 }).toHaveLength(1);
  await database.execute(
    "update pgboss.job set state = 'failed', retry_count = retry_limit where name = 'flaky'",
  );
  const { failures } = await health();
  expect(JSON.stringify(failures)).not.toContain("secret");

  for (const failure of failures) await admin.do(retryFailure, failure);
  await expect.poll(() => runs, { timeout: 20_000 }).toBe(2);
  for (const failure of failures)
    expect(await admin.try(retryFailure, failure)).toMatchObject(refusedWith("gone"));
});

test("the checklist tells what is configured", async () => {
  expect(await admin.read(readSetup, {})).toMatchObject({
    address: true,
    secondFactor: true,
    mail: false,
    paddle: false,
    google: false,
    owner: false,
    legal: false,
  });
});
