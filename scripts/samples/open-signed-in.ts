import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import type { Language } from "#core/settings/language.ts";
import type { Credentials } from "./account.ts";

export interface SampleSite {
  origin: string;
  account: Credentials;
}

/** A blank page in a new browser profile that holds the sample account's cookie. */
export async function openSignedIn(
  browser: Browser,
  { origin, account: { email, password } }: SampleSite,
  language: Language,
  options: BrowserContextOptions,
): Promise<Page> {
  const context = await browser.newContext({ baseURL: origin, ...options });
  await context.request.post("/api/auth/sign-in/email", {
    data: { email, password },
    failOnStatusCode: true,
  });
  await context.addInitScript(
    (value) => localStorage.setItem("dagbok.language", value),
    JSON.stringify(language),
  );
  return context.newPage();
}
