#!/usr/bin/env node
import "temporal-polyfill/global";
import { Command } from "commander";
import { SetupError } from "#server/platform/config.ts";
import { serve } from "./serve.ts";

const program = new Command("dagbok").description("A journal and planner that works offline");

program.command("serve").description("run the server").action(serve);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
