import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { folderForTest } from "#tests/support/command.ts";
import { TEST_S3 } from "#tests/support/files.ts";
import { checkFiles } from "./check-files.ts";

const check = async (settings: Record<string, string | undefined>) => {
  const findings = await checkFiles(readConfig(settings));
  return findings.map(({ level, text }) => `${level}: ${text}`).join("\n");
};

test("a files folder that cannot be used fails, and one that can is left as it was", async () => {
  const [broken, working] = [await folderForTest(), await folderForTest()];
  await writeFile(join(broken, "files"), "");
  await mkdir(join(working, "files"));

  expect(await check({ DATA_DIR: broken })).toMatch(/^failed: .*not a directory/);
  expect(await check({ DATA_DIR: working })).toMatch(/^ok: .* erases a file/);
  expect(await readdir(join(working, "files"))).toEqual([]);
});

test("half of the S3 settings are refused, so that files never go elsewhere by mistake", () => {
  expect(() => readConfig({ S3_URL: "https://s3.example.com/dagbok" })).toThrow(
    /S3_ACCESS_KEY_ID: must be set.*\nS3_SECRET_ACCESS_KEY: must be set/,
  );
});

test.runIf(TEST_S3.S3_URL)(
  "a wrong secret and a missing bucket are named, and the right ones pass",
  async () => {
    const wrongSecret = await check({ ...TEST_S3, S3_SECRET_ACCESS_KEY: "hunter2" });
    expect(wrongSecret).toMatch(/^failed: .*403 SignatureDoesNotMatch/);
    expect(wrongSecret).not.toContain("hunter2");
    expect(await check({ ...TEST_S3, S3_URL: `${TEST_S3.S3_URL}-missing` })).toMatch(
      /^failed: .*no bucket/,
    );
    expect(await check(TEST_S3)).toMatch(/^ok: /);
  },
);

const PUBLIC_BUCKET = process.env.TEST_S3_PUBLIC_URL;

test.runIf(PUBLIC_BUCKET)("a bucket that anyone can read fails", async () => {
  expect(await check({ ...TEST_S3, S3_URL: PUBLIC_BUCKET })).toMatch(/^failed: Anyone can read/);
});
