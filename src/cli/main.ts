#!/usr/bin/env node
import "temporal-polyfill/global";
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import * as z from "zod";
import { DATE_ORDERS } from "#core/imports/import-format.ts";
import { PACKAGE_FILE } from "#server/platform/paths.ts";
import { explainFailure } from "./explain-failure.ts";
import { parseDay, parseZone } from "./parse-options.ts";

const manifest = z
  .object({ version: z.string(), description: z.string() })
  .parse(JSON.parse(readFileSync(PACKAGE_FILE, "utf8")));

// Each command loads its own code, so that `--help` and `inspect` do not wait for the server's.
const program = new Command("dagbok")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText(
    "after",
    "\nSettings come from the environment: PORT, DATA_DIR, DATABASE_URL, PUBLIC_URL, SMTP_URL" +
      "\nand others, which docs/operating.md lists.",
  );

program
  .command("serve")
  .description("run the server")
  .action(async () => (await import("./serve.ts")).serve());

const admin = program.command("admin").description("manage admins, and help a member back in");
admin
  .command("grant <email>")
  .description("make an account an admin")
  .action(async (email) => (await import("./admin.ts")).grant(email));
admin
  .command("revoke <email>")
  .description("make an admin an ordinary member")
  .action(async (email) => (await import("./admin.ts")).revoke(email));
admin
  .command("reset-2fa <email>")
  .description("remove an account's two-factor and passkeys")
  .action(async (email) => (await import("./admin.ts")).resetTwoFactor(email));

program
  .command("backup <file>")
  .description("write the database and attached files to a new file, such as dagbok.jsonl.gz")
  .option("--without-files", "leave out attached files, if they are backed up another way")
  .action(async (file, options) => (await import("./backup.ts")).backUp(file, options));

program
  .command("restore <file>")
  .description("fill the database and the file store from a backup of either engine")
  .option("--replace", "replace the accounts that it has, after backing them up")
  .option("--deletions <log>", "keep deleted the accounts that this server log says were deleted")
  .action(async (file, options) => (await import("./restore.ts")).restore(file, options));

program
  .command("doctor")
  .description(
    "check the settings, the build, the data folder, the database, backups, mail and Paddle",
  )
  .action(async () => (await import("./doctor/doctor.ts")).doctor());

program
  .command("inspect <file>")
  .description("show as JSON what importing a file would give, and store nothing")
  .option("--zone <zone>", "the member's time zone (default: this machine's)", parseZone)
  .option("--from <date>", "also list events' occurrences from this day", parseDay)
  .option("--to <date>", "and before this day", parseDay)
  .addOption(
    new Option("--dates <order>", "how to read a date such as 03/04/2025").choices(DATE_ORDERS),
  )
  .action(async (file, options) => (await import("./inspect.ts")).inspect(file, options));

// A reader such as `head` may leave before the output ends, which is no failure.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // A server that failed halfway through its start has timers that would keep it alive.
  process.stderr.write(`${explainFailure(error)}\n`, () => process.exit(1));
}
