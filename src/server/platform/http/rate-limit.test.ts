import { afterAll, expect, test } from "vitest";
import { rateLimits } from "#server/platform/tables.ts";
import { Client } from "#tests/support/client.ts";
import { signUp } from "#tests/support/member.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { runScheduledJob } from "#tests/support/sync.ts";
import { clientAddress } from "./client-address.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db, database } = server.services;
const RESET = "/api/auth/request-password-reset";

/** An empty form counts like any other, and costs no password hash. */
async function countLetThrough(
  attempts: number,
  attempt: (index: number) => Promise<{ status: number }>,
) {
  const answers = await Promise.all(Array.from({ length: attempts }, (_, index) => attempt(index)));
  return answers.filter(({ status }) => status !== 429).length;
}

test.each([
  ["/api/auth/sign-up/email", 20],
  ["/api/auth/sign-in/email", 20],
  [RESET, 5],
  ["/api/auth/reset-password", 10],
  ["/api/auth/send-verification-email", 5],
  ["/api/auth/verify-email", 20],
  ["/api/v1/codes/redeem", 20],
])(
  "%s takes %i attempts from one address, and leaves other addresses alone",
  async (path, limit) => {
    const client = new Client(server);
    expect(await countLetThrough(limit + 3, () => client.post(path))).toBe(limit);

    const refused = await client.post(path);
    expect(refused).toMatchObject({ status: 429, body: { code: "rate-limited" } });
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
    expect((await new Client(server).post(path)).status).not.toBe(429);
  },
);

test("a member who has run into one limit can still sync and use other routes", async () => {
  const member = await signUp(server);
  await countLetThrough(6, () => member.post(RESET));

  expect((await member.redeem("WELCOME")).status).toBe(200);
  expect(await countLetThrough(30, () => member.post("/api/v1/sync"))).toBe(30);
});

test("a limit ends when its time is up, and its row is then tidied away", async () => {
  const client = new Client(server);
  await countLetThrough(6, () => client.post(RESET));
  await db.update(rateLimits).set({ expire: Date.now() - 1 });

  expect(await countLetThrough(6, () => client.post(RESET))).toBe(5);
  await runScheduledJob(server, "tidy-database");
  expect(await db.$count(rateLimits)).toBe(1);
});

test("two server processes share one limit", async () => {
  const [first, second] = [new Client(server), new Client(await serverForTest({ database }))];
  second.address = first.address;
  expect(await countLetThrough(10, (index) => (index % 2 ? first : second).post(RESET))).toBe(5);
});

test("without TRUST_PROXY, the address that a client claims is ignored", async () => {
  const client = new Client(
    await serverForTest({ database, environment: { TRUST_PROXY: undefined } }),
  );
  const claim = (index: number) =>
    client.post(RESET, {}, { "X-Forwarded-For": `192.0.2.${index}` });
  expect(await countLetThrough(8, claim)).toBe(5);
});

test.each([
  ["the socket, with no proxy", "192.0.2.1", "192.0.2.9", 0, "192.0.2.1"],
  ["what the proxy saw, not what came before", "10.0.0.1", "192.0.2.9, 192.0.2.2", 1, "192.0.2.2"],
  [
    "what the first of two proxies saw",
    "10.0.0.1",
    "192.0.2.9, 192.0.2.2, 10.0.0.2",
    2,
    "192.0.2.2",
  ],
  ["the socket, if the proxy is silent", "10.0.0.1", undefined, 1, "10.0.0.1"],
  ["the socket, if the proxy says nonsense", "10.0.0.1", "unknown", 1, "10.0.0.1"],
  ["an address without the port that a proxy added", "10.0.0.1", "192.0.2.2:51234", 1, "192.0.2.2"],
  ["an IPv6 network without its port", "10.0.0.1", "[0:1:2:3::4]:51234", 1, "0:1:2:3"],
  ["IPv4, when it comes as IPv6", "::ffff:192.0.2.1", undefined, 0, "192.0.2.1"],
  ["the whole /64 of an IPv6 address", "0:1:2:3:4:5:6:7", undefined, 0, "0:1:2:3"],
])("a limit counts %s", (_, socket, forwardedFor, hops, expected) => {
  expect(clientAddress(socket, forwardedFor, hops)).toBe(expected);
});
