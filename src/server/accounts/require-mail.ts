import type { Config } from "#server/platform/config.ts";
import { mailMode } from "#server/platform/mail.ts";
import { refusal } from "./refusals.ts";

export function requireMail(config: Config): void {
  if (mailMode(config) === "off") throw refusal("mail-off");
}
