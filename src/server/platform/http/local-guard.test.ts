import { once } from "node:events";
import { get, type IncomingMessage, Server } from "node:http";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { Client } from "#tests/support/client.ts";
import { signUp } from "#tests/support/member.ts";
import { LOCAL_MODE, serverForTest, startTestServer } from "#tests/support/server.ts";

const server = await startTestServer({ environment: LOCAL_MODE });
afterAll(server.stop);
afterEach(() => void vi.restoreAllMocks());

const watchTerminal = () => vi.spyOn(process.stdout, "write").mockReturnValue(true);

/** `fetch` does not let its caller choose the Host header. */
async function askAsHost(host: string): Promise<IncomingMessage> {
  const options = { host: "127.0.0.1", port: server.port, path: "/healthz?a=1", headers: { host } };
  const [response] = await once(get(options), "response");
  return response.resume();
}

test("the server listens on loopback only", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  await serverForTest({ environment: LOCAL_MODE, database: server.services.database });
  expect(listen.mock.results[0]?.value.address()).toMatchObject({ address: "127.0.0.1" });
});

test("127.0.0.1 is sent to localhost, with its path and query", async () => {
  expect(await askAsHost(`127.0.0.1:${server.port}`)).toMatchObject({
    statusCode: 308,
    headers: { location: `http://localhost:${server.port}/healthz?a=1` },
  });
});

test("a request under another host name is refused", async () => {
  expect((await askAsHost(`localhost:${server.port}`)).statusCode).toBe(200);
  expect((await askAsHost(`dagbok.example:${server.port}`)).statusCode).toBe(403);
  expect((await askAsHost("localhost")).statusCode).toBe(403);
});

test.each(["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"])(
  "a request that came with %s is refused, and told to set PUBLIC_URL",
  async (header) => {
    expect(await new Client(server).get("/healthz", { [header]: "dagbok.example" })).toMatchObject({
      status: 403,
      body: { code: "local-only", message: expect.stringContaining("PUBLIC_URL") },
    });
  },
);

test("the first account is admin, even of several at once, and the others take the trial", async () => {
  watchTerminal();
  const own = await serverForTest({ environment: LOCAL_MODE });
  const members = await Promise.all([1, 2, 3].map(() => signUp(own)));
  const viewers = await Promise.all(members.map((member) => member.viewer()));
  expect(viewers.filter((viewer) => viewer?.admin)).toHaveLength(1);

  const later = await signUp(own);
  await later.redeem("WELCOME");
  expect(await later.viewer()).toMatchObject({ admin: false, access: { reason: "trial" } });
});

test("mail is printed to the terminal, and its link works", async () => {
  const terminal = watchTerminal();
  const member = await signUp(server);
  const printed = terminal.mock.calls.join();
  expect(printed).toContain(`To: ${member.email}`);

  await member.post("/api/auth/verify-email", { token: /verify=(\S+)/.exec(printed)?.[1] });
  expect(await member.viewer()).toMatchObject({ emailVerified: true });
  expect((await member.get("/api/v1/instance")).body).toMatchObject({ mail: "terminal" });
});
