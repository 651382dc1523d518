import { createTransport } from "nodemailer";
import { type Config, isLocalMode } from "#server/platform/config.ts";
import { type Finding, failed, ok, warning } from "./finding.ts";

const TIMEOUT_MS = 10_000;

/** Connects and signs in, but sends nothing. */
export async function checkMail(config: Config): Promise<Finding[]> {
  if (!config.SMTP_URL) {
    return isLocalMode(config)
      ? [ok("It is printed in the server's terminal.")]
      : [warning("SMTP_URL is not set, so nobody can verify an address or reset a password.")];
  }

  const url = new URL(config.SMTP_URL);
  for (const name of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    url.searchParams.set(name, String(TIMEOUT_MS));
  }
  const finding = await createTransport(url.href)
    .verify()
    .then(
      () => ok(`${url.host} accepts our connection.`),
      (error: Error) => failed(`${url.host} cannot be used: ${error.message}`),
    );
  return [finding];
}
