import { afterAll, expect, test } from "vitest";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import { toTombstone } from "#core/records/horizon.ts";
import { Client } from "#tests/support/client.ts";
import { signUp, signUpAdmin, signUpWithTrial } from "#tests/support/member.ts";
import {
  changeOf,
  recordOf,
  stamped,
  TRASHED_AT,
  typed,
  wholeChangeOf,
} from "#tests/support/records.ts";
import { startTestServer } from "#tests/support/server.ts";
import { pull, push } from "#tests/support/sync.ts";

const server = await startTestServer();
afterAll(server.stop);
const [member, other] = [await signUpWithTrial(server), await signUp(server)];

/** Written out here, so that opening a route to visitors takes a second, deliberate edit. */
const PUBLIC = [
  "GET /healthz",
  "GET /",
  "GET /welcome",
  "GET /assets/*",
  "GET /*",
  "GET /api/v1/billing/offer",
  "POST /api/v1/billing/webhook",
  "GET /api/v1/calendar/dagbok.ics",
  "GET /api/v1/instance",
  "GET /api/v1/openapi.json",
  "GET /api/v1/shopping/shared/events",
  "GET /api/v1/texts",
  "GET /api/v1/viewer",
  "POST /api/v1/analytics/page-view",
  "POST /api/v1/analytics/error",
  "POST /api/v1/shopping/shared",
  "POST /api/auth/sign-up/email",
  "POST /api/auth/sign-in/email",
  "POST /api/auth/request-password-reset",
  "POST /api/auth/reset-password",
  "POST /api/auth/two-factor/verify-totp",
  "POST /api/auth/two-factor/verify-backup-code",
  "POST /api/auth/passkey/generate-authenticate-options",
  "POST /api/auth/passkey/verify-authentication",
  "POST /api/auth/sign-in/google",
  "GET /api/auth/callback/google",
];

// Read from the running app, so that a route added in any way is walked.
const table = new Map(server.app.routes.map((route) => [`${route.method} ${route.path}`, route]));
const closed = [...table].filter(
  ([name, { method }]) => method !== "ALL" && !PUBLIC.includes(name),
);

test("the table holds every public route, and closed ones", () => {
  expect([...table.keys()]).toEqual(expect.arrayContaining(PUBLIC));
  expect(closed.map(([name]) => name)).toContain("POST /api/v1/sync");
});

test.each(closed)(
  "%s refuses a visitor, even one who names an account",
  async (_, { method, path }) => {
    const visitor = new Client(server);
    const signedOut = { status: 401, body: { code: "signed-out" } };
    expect(await visitor.request(path, { method })).toMatchObject(signedOut);

    visitor.account = member.id;
    for (const name of member.cookies.keys()) visitor.cookies.set(name, "made.up");
    expect(await visitor.request(path, { method })).toMatchObject(signedOut);
  },
);

test.each(closed)(
  "%s refuses a request that names another account, or none",
  async (_, { method, path }) => {
    expect(
      await member.request(path, { method, headers: { [ACCOUNT_HEADER]: other.id } }),
    ).toMatchObject({
      status: 409,
      body: { code: "other-account" },
    });

    const unnamed = new Client(server);
    for (const [name, value] of member.cookies) unnamed.cookies.set(name, value);
    expect(await unnamed.request(path, { method })).toMatchObject({
      status: 400,
      body: { code: "account-missing" },
    });
  },
);

test("a real session's token counts only with its own signature", async () => {
  const [name = "", mine = ""] =
    [...member.cookies].find(([key]) => /session_token/.test(key)) ?? [];
  const [token, signature] = mine.split(".");
  const another = other.cookies.get(name)?.split(".")[1];
  const viewerWith = (value: string) => {
    const client = new Client(server);
    client.cookies.set(name, value);
    return client.viewer();
  };

  expect(await viewerWith(`${token}.${signature}`)).toMatchObject({ id: member.id });
  for (const ending of ["", ".", `.${another}`, `.${signature}x`, `.${"%C3%BE".repeat(44)}`]) {
    expect(await viewerWith(token + ending), ending).toBeNull();
  }
});

test("Better Auth's other routes do not exist", async () => {
  const notFound = { status: 404, body: { code: "not-found" } };
  expect(await member.post("/api/auth/update-user", { consent: false })).toMatchObject(notFound);
  expect(await member.get("/api/auth/list-sessions")).toMatchObject(notFound);
  expect((await new Client(server).get("/api/auth/get-session")).status).toBe(401);
});

test("nobody, not even an admin, reads or changes another's record through its id or cursor", async () => {
  const now = server.clock.now();
  const mine = recordOf({
    fields: stamped({ title: "Mine" }, now),
    texts: { content: typed("Private") },
  });
  const { cursor } = await push(member, [changeOf(mine)]);
  const admin = await signUpAdmin(server);
  expect((await pull(admin)).records).toEqual([]);

  const theirs = recordOf({ fields: stamped({ title: "Theirs", trashedAt: TRASHED_AT }, now + 1) });
  expect((await push(admin, [changeOf(theirs)])).records).toEqual([theirs]);
  expect(await admin.sync({ cursor, changes: [] })).toEqual({ status: "unknown-cursor" });
  await push(admin, [wholeChangeOf(toTombstone({ ...mine, fields: theirs.fields }))]);

  expect(await pull(member)).toMatchObject({ records: [mine], cursor });
});
