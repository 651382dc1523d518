import { inspect } from "node:util";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod/mini";
import { bodyOf, Client } from "#tests/support/client.ts";
import { freshDatabase } from "#tests/support/database.ts";
import { PASSWORD, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, stamped, typed } from "#tests/support/records.ts";
import { LOCAL_MODE, serverForTest, startTestServer } from "#tests/support/server.ts";
import { push } from "#tests/support/sync.ts";
import { SetupError } from "./platform/config.ts";

const server = await startTestServer({
  environment: { OPERATOR_NAME: "Dagbók ehf.", CONTACT_EMAIL: "hello@dagbok.example" },
});
afterAll(server.stop);
const { database, log } = server.services;
const visitor = new Client(server);

test("a visitor learns who runs the install", async () => {
  expect((await visitor.get("/api/v1/instance")).body).toEqual({
    searchesMealDb: false,
    offersGoogle: false,
    operatorName: "Dagbók ehf.",
    contactEmail: "hello@dagbok.example",
    mail: "off",
    welcomeTrialDays: 30,
  });
});

test("healthz answers 200 while the database does, and 503 when it does not", async () => {
  const own = await freshDatabase(log);
  const monitor = new Client(await serverForTest({ database: own }));
  expect(await monitor.get("/healthz")).toMatchObject({ status: 200, body: "ok" });

  await monitor.server.services.jobs.stop();
  await own.close();
  expect((await monitor.get("/healthz")).status).toBe(503);
});

test.each(["/healthz", "/", "/api/v1/viewer", "/api/v1/sync/events"])(
  "%s comes with a policy that allows nothing from elsewhere",
  async (path) => {
    const { headers } = await visitor.get(path);
    const policy = headers.get("Content-Security-Policy")?.split("; ") ?? [];

    expect(policy).toEqual(
      expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]),
    );
    expect(policy.filter((directive) => !/^[a-z-]+ '(self|none)'$/.test(directive))).toEqual([
      "img-src 'self' blob:",
      "media-src 'self' blob:",
    ]);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Strict-Transport-Security")).toBe("max-age=31536000");
    expect(headers.get("Access-Control-Allow-Origin")).toBeNull();
  },
);

test("what the API answers is never cached", async () => {
  const member = await signUpWithTrial(server);
  const answers = [
    await member.get("/api/v1/viewer"),
    await member.post("/api/v1/sync", { cursor: null, changes: [] }),
    await visitor.post("/api/v1/sync"),
  ];
  expect(answers.map(({ headers }) => headers.get("Cache-Control"))).toEqual(
    Array(3).fill("no-store"),
  );
});

test("the OpenAPI description has every route, with its shapes and who may call it", async () => {
  const { paths } = z
    .object({
      openapi: z.literal("3.1.0"),
      paths: z.record(z.string(), z.record(z.string(), z.unknown())),
    })
    .parse(bodyOf(await visitor.get("/api/v1/openapi.json")));

  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served = server.app.routes.filter(
    ({ method, path }) => method !== "ALL" && path.startsWith("/api/"),
  );
  expect(new Set(described)).toEqual(
    new Set(served.map(({ method, path }) => `${method} ${path}`)),
  );
  expect(paths["/api/v1/viewer"]?.get).toMatchObject({ security: [] });
  expect(paths["/api/v1/sync"]?.post).toMatchObject({
    security: [{ session: [], account: [] }],
    requestBody: {
      content: { "application/json": { schema: { required: ["cursor", "changes"] } } },
    },
  });
});

test("a port that is taken is named, with what to do", async () => {
  const first = await serverForTest({ database, environment: LOCAL_MODE });
  const second = startTestServer({
    database,
    environment: { ...LOCAL_MODE, PORT: String(first.port) },
  });

  await expect(second).rejects.toThrow(SetupError);
  await expect(second).rejects.toThrow(/port \d+.*Set PORT to another/);
});

describe("when the database fails", () => {
  /** Returns all that the server has said since, in its log or on the console. */
  async function refuseWritesTo(table: string): Promise<() => string> {
    await database.execute(`alter table ${table} add constraint broken check (false) not valid`);
    const spies = (["log", "info", "warn", "error"] as const).map((name) =>
      vi.spyOn(console, name),
    );
    server.logLines.length = 0;
    onTestFinished(async () => {
      vi.restoreAllMocks();
      await database.execute(`alter table ${table} drop constraint broken`);
    });
    return () => inspect([server.logLines, spies.map((spy) => spy.mock.calls)], { depth: 10 });
  }

  test("a sync stores nothing, and the log has the place but not the member's text", async () => {
    const member = await signUpWithTrial(server);
    const said = await refuseWritesTo("sync_commits");
    await expect(push(member, [changeOf({ texts: { content: typed("Words") } })])).rejects.toThrow(
      "500",
    );

    expect((await push(member, [])).records).toEqual([]);
    expect(said()).toMatch(/A request failed/);
  });

  test("an entry that looks like a stack trace stays out of the log", async () => {
    const member = await signUpWithTrial(server);
    const said = await refuseWritesTo("records");
    const text = "Secret\n    at Secret (/secret.ts:1:1)";
    const change = changeOf({
      fields: stamped({ title: text }, 1),
      texts: { content: typed(text) },
    });

    const answer = await member.post("/api/v1/sync", { cursor: null, changes: [change] });
    expect(answer).toMatchObject({ status: 500, body: { code: "server-error" } });
    expect(said()).toMatch(/commit\.ts/);
    expect(said() + inspect(answer.body)).not.toMatch(/secret/i);
  });

  test.each(["users", "credentials", "sessions"])(
    "at %s, a sign-up is an error that leaves no account, and no name or address in the log",
    async (table) => {
      const said = await refuseWritesTo(table);
      const form = {
        email: "secret@example.com",
        password: PASSWORD,
        consent: true,
        firstName: "Secret",
      };
      const answer = await new Client(server).post("/api/auth/sign-up/email", form, {
        "User-Agent": "Secret",
      });

      expect(answer.status).toBe(500);
      expect(
        (await database.execute("select from users where email like 'secret%'")).rowCount,
      ).toBe(0);
      expect(said()).toMatch(/A request failed/);
      expect(said()).not.toMatch(/secret|params/i);
    },
  );
});
