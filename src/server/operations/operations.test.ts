import { afterAll, expect, test } from "vitest";
import { HOUR_MS } from "#core/time/durations.ts";
import { eraseAccount } from "#server/accounts/erase-account.ts";
import { recorded } from "#server/backup/history.ts";
import { webhookEvents } from "#server/billing/tables.ts";
import { Client } from "#tests/support/client.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { signUp } from "#tests/support/member.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { alertOwner } from "./alert-owner.ts";

const [OWNER_EMAIL, METRICS_TOKEN] = ["owner@example.com", "a-token-for-prometheus"];
const mail = await startMailServer();
const server = await startTestServer({
  environment: { SMTP_URL: mail.url, OWNER_EMAIL, METRICS_TOKEN, BACKUP_EVERY_HOURS: "24" },
});
afterAll(() => server.stop().then(mail.stop));
const { services, clock } = server;
const { db, database } = services;
const visitor = new Client(server);

const failWebhook = (id: string, attempts: number) =>
  db.insert(webhookEvents).values({
    id,
    attempts,
    type: "subscription.updated",
    occurredAt: "",
    data: "{}",
    receivedAt: new Date(),
    dueAt: new Date(),
  });

test("an answer and its line in the log share an id, and a made-up address is not logged", async () => {
  const { headers } = await visitor.get("/api/v1/secret?secret", { "X-Request-Id": "secret" });
  await visitor.get("/api/v1/instance");
  const lines = server.logLines.map((line) => JSON.parse(line));
  expect(lines.slice(-2)).toMatchObject([
    { requestId: headers.get("X-Request-Id"), route: "other", status: 401 },
    { route: "GET /api/v1/instance", status: 200, ms: expect.any(Number) },
  ]);
  expect(server.logLines.join()).not.toContain("secret");
});

test("a deletion, which a restore may need, is logged whatever the level", async () => {
  const quiet = await serverForTest({ environment: { LOG_LEVEL: "error" } });
  await eraseAccount(quiet.services, (await signUp(quiet)).id);
  expect(quiet.logLines).toEqual([expect.stringMatching(/"erasedAccount":"[\da-f]{64}"/)]);
});

test("the owner is mailed once a day of what keeps failing, and again if the mail does not go", async () => {
  const alerts = () =>
    alertOwner(services).then(() => mail.received.splice(0).map(({ message }) => message.text));
  const nextDay = () => database.execute("delete from rate_limits");
  await recorded(db, clock.now, async () => undefined);
  await failWebhook("passing", 2);
  expect(await alerts()).toEqual([]);

  await failWebhook("lasting", 3);
  await expect(
    alertOwner({ ...services, sendMailNow: () => Promise.reject(new Error("No mail")) }),
  ).rejects.toThrow("No mail");
  expect(await alerts()).toEqual([
    expect.stringMatching(/^The webhook subscription.updated keeps failing \(1\)/),
  ]);
  expect(await alerts()).toEqual([]);

  clock.advance(37 * HOUR_MS);
  expect(await alerts()).toEqual([expect.stringMatching(/^A backup is overdue/)]);
  await nextDay();
  await expect(
    recorded(db, clock.now, () => Promise.reject(new Error("Disk full"))),
  ).rejects.toThrow("Disk full");
  expect(await alerts()).toEqual([
    expect.stringMatching(/webhook.*The last backup failed. The last whole one is from 20/s),
  ]);
});

test("metrics need the token, and without one there are none", async () => {
  const scrape = (client: Client, token: string) =>
    client.get("/metrics", { Authorization: `Bearer ${token}` });
  expect([
    (await visitor.get("/metrics")).status,
    (await scrape(visitor, `${METRICS_TOKEN}x`)).status,
  ]).toEqual([401, 401]);

  await visitor.get("/api/v1/texts");
  await db.delete(webhookEvents);
  await failWebhook("counted", 5);
  const lines = String((await scrape(visitor, METRICS_TOKEN)).body).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      'dagbok_request_seconds_count{route="GET /api/v1/texts",status="200"} 1',
      'dagbok_failing{kind="webhook"} 1',
      "dagbok_database_up 1",
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  const plain = new Client(await serverForTest({ database }));
  expect(String((await scrape(plain, METRICS_TOKEN)).body)).not.toContain("dagbok_request");
});
