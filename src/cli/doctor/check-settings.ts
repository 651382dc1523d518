import type { Config } from "#server/platform/config.ts";
import { type Finding, ok, warning } from "./finding.ts";

/** Each value is already known to be valid. This asks whether they make sense together. */
export async function checkSettings(config: Config): Promise<Finding[]> {
  const { PUBLIC_URL, PORT, TRUST_PROXY, OPERATOR_NAME, CONTACT_EMAIL } = config;
  if (!PUBLIC_URL) return [ok(`Local mode on port ${PORT}, for this machine only.`)];

  const findings = [ok(`Serves ${PUBLIC_URL} on port ${PORT}.`)];
  const { protocol, hostname } = new URL(PUBLIC_URL);
  if (protocol === "http:" && hostname !== "localhost") {
    findings.push(warning("PUBLIC_URL is not https, and browsers need that to run the app."));
  }
  if (protocol === "https:" && TRUST_PROXY === 0) {
    findings.push(warning("TRUST_PROXY is not set, so everyone shares the proxy's rate limits."));
  }
  if (!OPERATOR_NAME || !CONTACT_EMAIL) {
    findings.push(warning("The legal pages need OPERATOR_NAME and CONTACT_EMAIL."));
  }
  if (!config.OWNER_EMAIL && !CONTACT_EMAIL) {
    findings.push(
      warning("Without OWNER_EMAIL, nobody is told of failing backups, webhooks and jobs."),
    );
  }
  return findings;
}
