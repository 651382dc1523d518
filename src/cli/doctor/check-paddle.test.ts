import { afterAll, expect, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { startPaddle } from "#tests/support/paddle/stand-in.ts";
import { checkPaddle } from "./check-paddle.ts";

const paddle = await startPaddle();
afterAll(paddle.stop);

async function check(settings: Record<string, string> = {}): Promise<string[]> {
  const findings = await checkPaddle(readConfig({ ...paddle.settings, ...settings }));
  return findings.slice(1).map(({ level, text }) => `${level}: ${text}`);
}

test("each price is fetched, and one that is missing or unfit to sell is named", async () => {
  paddle.books.prices.yearly.taxMode = "external";
  expect(await check({ PADDLE_LIFETIME_PRICE_ID: `pri_${"9".repeat(26)}` })).toEqual([
    "ok: The monthly price is $6.00.",
    expect.stringMatching(/^failed: The yearly price .*tax/),
    "failed: The lifetime price does not exist.",
  ]);
});

test("a wrong key is told from an outage, and is not printed", async () => {
  expect(await check({ PADDLE_API_KEY: "hunter2" })).toEqual([
    "failed: It refuses PADDLE_API_KEY (forbidden).",
  ]);
  paddle.mishap = () => "down";
  expect(await check()).toEqual(["failed: It does not answer."]);
});
