import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { LANGUAGE_COOKIE, TRIAL_DAYS_SLOT, welcomeFile } from "#core/access/front-page.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { Client } from "#tests/support/client.ts";
import { startPaddle } from "#tests/support/paddle/stand-in.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { codes } from "./billing/tables.ts";
import { WEB_FOLDER } from "./platform/paths.ts";

// A small stand-in for the built app, which the browser tests serve for real.
vi.mock(import("./platform/paths.ts"), async (original) => {
  const [{ mkdtemp }, { tmpdir }] = [await import("node:fs/promises"), await import("node:os")];
  return { ...(await original()), WEB_FOLDER: await mkdtemp(`${tmpdir()}/dagbok-web-`) };
});

await mkdir(join(WEB_FOLDER, "assets"));
await writeFile(join(WEB_FOLDER, "index.html"), "The shell");
await writeFile(join(WEB_FOLDER, "sw.js"), "The worker");
await writeFile(join(WEB_FOLDER, "assets", "app-1234.js"), "The script");
for (const language of LANGUAGES) {
  await writeFile(
    join(WEB_FOLDER, welcomeFile(language, true)),
    `${language}: ${TRIAL_DAYS_SLOT} days`,
  );
  await writeFile(join(WEB_FOLDER, welcomeFile(language, false)), `${language}: no trial`);
}

const server = await startTestServer();
afterAll(() => server.stop().then(() => rm(WEB_FOLDER, { recursive: true })));
const visitor = new Client(server);

test("a visitor is led to the front page, in their language and with the trial's length", async () => {
  expect((await visitor.get("/")).headers.get("Location")).toBe("/welcome");
  expect((await visitor.get("/welcome")).body).toBe("en: 30 days");
  expect((await visitor.get("/welcome", { Cookie: `${LANGUAGE_COOKIE}=is` })).body).toBe(
    "is: 30 days",
  );
  expect((await visitor.get("/welcome", { Cookie: `${LANGUAGE_COOKIE}=da` })).body).toBe(
    "en: 30 days",
  );
});

test("the front page promises no trial when there is none", async () => {
  const own = await serverForTest();
  await own.services.db.delete(codes);
  expect((await new Client(own).get("/welcome")).body).toBe("en: no trial");
});

test("only the payment page admits Paddle, and only when payment is set up", async () => {
  const paddle = await startPaddle();
  onTestFinished(paddle.stop);
  const { database } = server.services;
  const buyer = new Client(await serverForTest({ database, environment: paddle.settings }));
  const admitsPaddle = async (client: Client, path: string) =>
    (await client.get(path)).headers.get("Content-Security-Policy")?.includes(paddle.url);

  expect(await admitsPaddle(buyer, "/paymentwithpaddle?_ptxn=txn_1")).toBe(true);
  for (const path of [
    "/subscribe",
    "/index.html",
    "/paymentwithpaddle/more",
    "/subscription-success",
  ]) {
    expect(await admitsPaddle(buyer, path), path).toBe(false);
  }
  const [off, usual] = [await visitor.get("/paymentwithpaddle"), await visitor.get("/home")];
  expect(off.headers.get("Content-Security-Policy")).toBe(
    usual.headers.get("Content-Security-Policy"),
  );
});

test.each([
  ["/journal", 200],
  ["/Food-Diary/history/", 200],
  ["/nowhere", 404],
  ["/%", 404],
  ["/%00", 404],
  [`/${"x".repeat(300)}`, 404],
])("the path %s gets the shell, with status %i", async (path, status) => {
  expect(await visitor.get(path)).toMatchObject({ status, body: "The shell" });
});

test.each([
  ["/assets/app-1234.js", 200, "public, max-age=31536000, immutable"],
  ["/assets/app-older.js", 404, "no-cache"],
  ["/sw.js", 200, "no-cache"],
  ["/home", 200, "no-cache"],
])("%s answers %i and is cached as %s", async (path, status, caching) => {
  const answer = await visitor.get(path);
  expect([answer.status, answer.headers.get("Cache-Control")]).toEqual([status, caching]);
});
