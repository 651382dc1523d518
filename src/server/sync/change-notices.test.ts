import { afterAll, expect, onTestFinished, test } from "vitest";
import { POSTGRES_URL } from "#tests/support/database.ts";
import { type Member, signIn, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, idOf, stamped } from "#tests/support/records.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { push } from "#tests/support/sync.ts";

const server = await startTestServer();
afterAll(server.stop);
const { database } = server.services;

const entry = (number: number) =>
  changeOf({ id: idOf(number), fields: stamped({ title: "Private" }, 1) });

/** Connects as an EventSource does. The function reads one event, or undefined at the end. */
async function listen(member: Member): Promise<() => Promise<string | undefined>> {
  const cookie = [...member.cookies].map((pair) => pair.join("=")).join("; ");
  const response = await fetch(`${member.server.url}/api/v1/sync/events?account=${member.id}`, {
    headers: { Cookie: cookie },
  });
  expect(response.headers.get("Content-Type")).toBe("text/event-stream");
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader?.cancel());

  let unread = "";
  async function next(): Promise<string | undefined> {
    while (!unread.includes("\n\n")) {
      const chunk = await reader?.read();
      if (!chunk || chunk.done) return undefined;
      unread += chunk.value;
    }
    const [event, ...rest] = unread.split("\n\n");
    unread = rest.join("\n\n");
    return event === ":" ? next() : event;
  }
  expect(await next()).toBe("retry: 2000");
  return next;
}

test("a member's other device is told of each commit, and of nothing else", async () => {
  const [laptop, stranger] = [await signUpWithTrial(server), await signUpWithTrial(server)];
  const next = await listen(await signIn(server, laptop.email));

  await push(stranger, [entry(1)]);
  const first = await push(laptop, [entry(1)]);
  await push(laptop, [entry(1)]);
  const second = await push(laptop, [entry(2)]);

  expect([await next(), await next()]).toEqual(
    [first, second].map(({ cursor }) => `data: ${cursor.token}`),
  );
});

test("a device on another server process is told too", async () => {
  const laptop = await signUpWithTrial(server);
  const next = await listen(await signIn(await serverForTest({ database }), laptop.email));

  const { cursor } = await push(laptop, [entry(1)]);
  expect(await next()).toBe(`data: ${cursor.token}`);
});

test("a server that stops ends its streams", async () => {
  const stopping = await startTestServer({ database });
  const next = await listen(await signUpWithTrial(stopping));

  await stopping.stop();
  expect(await next()).toBeUndefined();
});

test.runIf(POSTGRES_URL)(
  "when the database's connections break, devices connect again and are told again",
  async () => {
    const member = await signUpWithTrial(await serverForTest());
    const before = await listen(member);
    await member.server.services.database.execute(
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    expect(await before()).toBeUndefined();

    const after = await listen(member);
    const { cursor } = await push(member, [entry(1)]);
    expect(await after()).toBe(`data: ${cursor.token}`);
  },
);
