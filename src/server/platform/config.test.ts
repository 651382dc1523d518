import { resolve } from "node:path";
import { expect, test } from "vitest";
import { isLocalMode, readConfig, SetupError } from "./config.ts";

test("with nothing set, or only empty values, the server runs in local mode", () => {
  const config = readConfig({ PUBLIC_URL: "", PORT: " " });
  expect(config).toMatchObject({ PORT: 3000, DATA_DIR: resolve("data"), TRUST_PROXY: 0 });
  expect(isLocalMode(config)).toBe(true);
});

test("an operator's values are read in their usual spellings", () => {
  const config = readConfig({
    PUBLIC_URL: "https://Dagbok.example/",
    OWNER_EMAIL: " Owner@Example.com\n",
    TRUST_PROXY: "true",
    SMTP_URL: "smtps://user:pass%40word@mail.example:465",
  });
  expect(config).toMatchObject({
    PUBLIC_URL: "https://dagbok.example",
    OWNER_EMAIL: "owner@example.com",
    TRUST_PROXY: 1,
  });
  expect(isLocalMode(config)).toBe(false);
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["DATABASE_URL", "mysql://dagbok.example"],
  ["PUBLIC_URL", "dagbok.example"],
  ["PUBLIC_URL", "https://dagbok.example/journal"],
  ["OWNER_EMAIL", "owner"],
  ["SMTP_URL", "mail.example:25"],
  ["SMTP_URL", "smtp:"],
  ["TRUST_PROXY", "yes"],
  ["PRIVATE_FETCH_HOSTS", "http://calendar.lan/"],
  ["EARLY_USER_BEFORE", "2023-02-30"],
  ["AUTH_SECRET", "short"],
  ["LOG_LEVEL", "loud"],
])("%s=%s stops the start, by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(SetupError);
  expect(() => readConfig({ [name]: value })).toThrow(`\n${name}: `);
});

test("every mistake is listed at once, without the values, which may be secret", () => {
  const start = () =>
    readConfig({ DATABASE_URL: "hunter2", SMTP_URL: "hunter2", AUTH_SECRET: "hunter2" });
  expect(start).toThrow(/DATABASE_URL.*\nSMTP_URL.*\nAUTH_SECRET/);
  expect(start).not.toThrow("hunter2");
});

const PADDLE = {
  PADDLE_ENVIRONMENT: "sandbox",
  PADDLE_API_KEY: "key",
  PADDLE_CLIENT_TOKEN: "test_token",
  PADDLE_WEBHOOK_SECRET: "secret",
  PADDLE_MONTHLY_PRICE_ID: `pri_${"1".repeat(26)}`,
};

test.each([
  ["PADDLE_ENVIRONMENT", ""],
  ["PADDLE_ENVIRONMENT", "http://paddle.example:80"],
  ["PADDLE_WEBHOOK_SECRET", ""],
  ["PADDLE_CLIENT_TOKEN", "pdl_sdbx_apikey_secret"],
  ["PADDLE_CLIENT_TOKEN", "live_token"],
  ["PADDLE_YEARLY_PRICE_ID", "pro_1"],
])("among Paddle's other settings, %s=%s stops the start", (name, value) => {
  expect(readConfig(PADDLE)).toMatchObject(PADDLE);
  expect(() => readConfig({ ...PADDLE, [name]: value })).toThrow(`\n${name}: `);
});
