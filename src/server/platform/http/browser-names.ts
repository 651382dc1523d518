import Bowser from "bowser";

/** What a member would call the device that sent this User-Agent. */
export function namesOfBrowser(userAgent: string | null | undefined) {
  const parsed = userAgent ? Bowser.parse(userAgent.slice(0, 300)) : undefined;
  return { browser: parsed?.browser.name?.slice(0, 40) || null, system: parsed?.os.name ?? null };
}
