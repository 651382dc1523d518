import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { LIMITS } from "#core/records/limits.ts";
import { adminForms } from "#tests/support/admin.ts";
import { awkwardJson, awkwardText } from "#tests/support/awkward-values.ts";
import { Client } from "#tests/support/client.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { PASSWORD, signIn, signUp, signUpAdmin } from "#tests/support/member.ts";
import { startPushService } from "#tests/support/push-service.ts";
import { startTestServer } from "#tests/support/server.ts";

const mail = await startMailServer();
const pushService = await startPushService();
const server = await startTestServer({
  environment: {
    SMTP_URL: mail.url,
    EXTRA_PUSH_HOSTS: pushService.host,
    // The admin signs in again by password here, and must still reach the admin routes.
    ADMIN_REQUIRE_2FA: "false",
  },
});
afterAll(() => server.stop().then(mail.stop).then(pushService.stop));
const [admin, member] = [await signUpAdmin(server), await signUp(server)];

const PASSKEY = { response: { id: "abc", response: { clientDataJSON: "e30" } } };

/** Fuzzing spoils one part of a good form, so that it gets past the first check. */
const FORMS: Record<string, Record<string, unknown>> = {
  "/api/auth/sign-up/email": {
    email: admin.email,
    password: PASSWORD,
    consent: true,
    firstName: "Þóra",
    username: "thora",
    language: "is",
  },
  "/api/auth/sign-in/email": { email: admin.email, password: PASSWORD },
  "/api/auth/sign-out": {},
  "/api/auth/request-password-reset": { email: "nobody@example.com" },
  "/api/auth/reset-password": { token: "token", newPassword: PASSWORD },
  "/api/auth/send-verification-email": {},
  "/api/auth/verify-email": { token: "a.b.c" },
  "/api/v1/account/language": { language: "en" },
  "/api/v1/billing/refresh": {},
  "/api/v1/billing/discount": { code: "QUARTER" },
  "/api/v1/billing/checkout": { plan: "monthly", code: "QUARTER" },
  "/api/v1/billing/change": { action: "pause", months: 1 },
  "/api/v1/billing/preview": { plan: "yearly" },
  "/api/v1/billing/payment-method": {},
  "/api/v1/billing/withdraw": { transactionId: `txn_${"0".repeat(26)}` },
  "/api/v1/billing/invoice": { transactionId: `txn_${"0".repeat(26)}` },
  [SECURITY_PATHS.profile]: { firstName: "Þóra", username: "thora" },
  [SECURITY_PATHS.privacy]: { analytics: true },
  [SECURITY_PATHS.changeEmail]: { email: admin.email },
  [SECURITY_PATHS.confirmEmail]: { token: "token" },
  [SECURITY_PATHS.changePassword]: { currentPassword: PASSWORD, password: PASSWORD },
  [SECURITY_PATHS.revokeDevices]: { id: "nobody" },
  // The last admin is refused, so the account outlasts this.
  [SECURITY_PATHS.deleteAccount]: { eraseEverything: true },
  [SECURITY_PATHS.startTwoFactor]: { password: PASSWORD },
  [SECURITY_PATHS.finishTwoFactor]: { code: "no code" },
  [SECURITY_PATHS.stopTwoFactor]: {},
  [SECURITY_PATHS.newBackupCodes]: { password: PASSWORD },
  [SECURITY_PATHS.signInWithCode]: { code: "123456" },
  [SECURITY_PATHS.signInWithBackupCode]: { code: "abcde-fghjk" },
  [SECURITY_PATHS.newPasskeyOptions]: {},
  [SECURITY_PATHS.addPasskey]: PASSKEY,
  [SECURITY_PATHS.removePasskey]: { id: "none" },
  [SECURITY_PATHS.passkeyOptions]: {},
  [SECURITY_PATHS.signInWithPasskey]: PASSKEY,
  [SECURITY_PATHS.signInWithGoogle]: { consent: true },
  [SECURITY_PATHS.linkGoogle]: {},
  [SECURITY_PATHS.unlinkGoogle]: {},
  "/api/v1/calendar/fetch": { url: "no address" },
  "/api/v1/calendar/sync-feed": { id: "00000000-0000-7000-8000-000000000001" },
  "/api/v1/calendar/address": { action: "create" },
  "/api/v1/codes/redeem": { code: "WELCOME" },
  ...adminForms(member.id),
  "/api/v1/analytics/page-view": { page: "/home", visitId: "v".repeat(21) },
  "/api/v1/analytics/error": { page: "/home", name: "Error", frames: ["index.js:1:1"] },
  "/api/v1/analytics/browser": { heapMegabytes: 20, roundTripMs: 50 },
  "/api/v1/content/seen": { id: "00000000-0000-7000-8000-000000000001" },
  "/api/v1/files/offers": { id: "00000000-0000-7000-8000-000000000001", size: 1 },
  "/api/v1/recipes/import": { url: "no address" },
  "/api/v1/recipes/meal-db/search": { query: "soup" },
  "/api/v1/recipes/meal-db/recipe": { id: "52772" },
  "/api/v1/reminders/zone": { zone: "Europe/Berlin" },
  "/api/v1/reminders/devices": {
    subscription: pushService.subscribe("no push is sent").subscription,
    isAsked: true,
    sound: false,
    hiddenPages: ["journal"],
  },
  "/api/v1/reminders/devices/remove": { id: "00000000-0000-7000-8000-000000000001" },
  "/api/v1/reminders/test": { id: "00000000-0000-7000-8000-000000000001" },
  "/api/v1/shopping/link": { listId: "00000000-0000-7000-8000-000000000001", action: "create" },
  "/api/v1/shopping/shared": { token: "0".repeat(48), changes: [] },
  "/api/v1/sync": { cursor: null, changes: [] },
};
const paths = Object.keys(FORMS);
const LARGER_LIMITS: Record<string, number> = {
  "/api/v1/sync": LIMITS.requestBytes,
  "/api/v1/admin/messages/save": 64 * 1024,
  "/api/v1/admin/translations/save": 4 * 1024 * 1024,
};
const namesItsCause = {
  code: expect.stringMatching(/^[a-z-]+$/),
  message: expect.stringMatching(/\w/),
};

/** From a new address each time, or the rate limits would answer instead of the route. */
async function send(path: string, body: string, headers?: Record<string, string>) {
  const sender = path.endsWith("sign-out") ? await signIn(server, admin.email) : admin;
  sender.address = new Client(server).address;
  return sender.postText(path, body, headers);
}

test("every route that takes a body is tried here", () => {
  const posts = server.app.routes.filter(({ method }) => !["GET", "ALL"].includes(method));
  // Files are not JSON, and are tried with their features. A webhook needs a signature.
  expect(new Set(posts.map(({ path }) => path))).toEqual(
    new Set([
      ...paths,
      "/api/v1/files/parts",
      "/api/v1/admin/backgrounds/upload",
      "/api/v1/billing/webhook",
    ]),
  );
});

test.each(paths)("%s names the cause of a body that it cannot read", async (path) => {
  const limit = LARGER_LIMITS[path] ?? 16 * 1024;
  const bodies = [
    "",
    '{"cut":',
    "[]",
    `${"[".repeat(8000)}${"]".repeat(8000)}`,
    " ".repeat(limit + 1),
  ];

  const answers = [
    await send(path, "a=1", { "Content-Type": "application/x-www-form-urlencoded" }),
  ];
  for (const body of bodies) answers.push(await send(path, body));
  expect(answers).toMatchObject([
    { status: 415, body: { code: "not-json" } },
    { status: 400, body: { code: "not-json" } },
    { status: 400, body: { code: "not-json" } },
    { status: 400, body: { code: "invalid", field: "body" } },
    { status: 400, body: { code: "invalid", field: "body" } },
    { status: 413, body: { code: "too-large", message: expect.stringContaining(String(limit)) } },
  ]);
});

test("a body that does not state its length is cut off at the limit too", async () => {
  const init = {
    method: "POST",
    body: new Blob([" ".repeat(17 * 1024)]).stream(),
    duplex: "half",
    headers: { "Content-Type": "application/json" },
  };
  expect((await admin.request("/api/v1/account/language", init)).status).toBe(413);
});

test.each([
  ["Application/JSON; charset=utf-8", 200],
  ["application/json+odd", 415],
  ["application/json, text/plain", 415],
])("signing in with the type %s answers %i", async (type, expected) => {
  const path = "/api/auth/sign-in/email";
  const { status } = await send(path, JSON.stringify(FORMS[path]), { "Content-Type": type });
  expect(status).toBe(expected);
});

const headerValues = fc.record(
  {
    "Content-Type": fc.constantFrom(
      "APPLICATION/JSON",
      "application/json; charset=x",
      "application/json-seq",
    ),
    Origin: fc.constantFrom("null", "", "https://", "%"),
    "User-Agent": fc.string(),
    "Accept-Encoding": fc.string(),
  },
  { requiredKeys: [] },
);

test.each(paths)("%s never fails on a spoilt form or odd headers", async (path) => {
  const form = FORMS[path] ?? {};
  const spoilt = fc
    .tuple(fc.constantFrom("extra", ...Object.keys(form)), awkwardJson)
    .map(([name, value]) => ({ ...form, [name]: value }));
  const requests = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(spoilt, fc.constant({})) },
    { weight: 1, arbitrary: fc.tuple(fc.constant(form), headerValues) },
  );

  await fc.assert(
    fc.asyncProperty(requests, async ([body, headers]) => {
      const answer = await send(path, JSON.stringify(body), headers);
      expect(answer.status).toBeLessThan(500);
      if (answer.status !== 200) expect(answer.body).toMatchObject(namesItsCause);
    }),
    { seed: 1, numRuns: Object.keys(form).length * 20 + 10 },
  );
});

test("no route fails on an odd query, cookie or account", async () => {
  const gets = server.app.routes.filter(
    ({ method, path }) => method === "GET" && path.startsWith("/api/"),
  );
  const [cookieName] = admin.cookies.keys();
  const encoded = fc.oneof(
    awkwardText.map((text) => encodeURIComponent(text.toWellFormed()).slice(0, 500)),
    fc.constantFrom("%", "%ff", "%00.%00", "a.b"),
  );

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...gets),
      encoded,
      encoded,
      async ({ path }, query, cookie) => {
        const answer = await new Client(server).get(`${path}?account=${query}&token=${query}`, {
          Cookie: `${cookieName}=${cookie}`,
        });
        const usual = path === SECURITY_PATHS.googleCallback ? [302] : [200, 401];
        expect(path.endsWith(".ics") ? [404] : usual).toContain(answer.status);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
