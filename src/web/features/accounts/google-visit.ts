import * as z from "zod/mini";
import { googleStartSchema } from "#core/accounts/security.ts";
import { readLocal, writeLocal } from "#web/store/device-value.ts";

const KEY = "dagbok.google-visit";

/** What the page was in the middle of. Kept here, so that no link can choose where it returns to. */
const visitSchema = z.object({ returnTo: z.string(), wantsTrial: z.boolean() });
export type GoogleVisit = z.infer<typeof visitSchema>;

export function readVisit(): GoogleVisit {
  return readLocal(KEY, visitSchema) ?? { returnTo: "/auth", wantsTrial: false };
}

export function forgetVisit(): void {
  writeLocal(KEY, undefined);
}

/** Takes the server's answer, and leaves the app for Google. */
export function visitGoogle(answer: unknown, wantsTrial = false): void {
  const { pathname, search } = location;
  const isSecondTry = new URLSearchParams(search).has("google");
  if (!isSecondTry) writeLocal(KEY, { returnTo: pathname + search, wantsTrial });
  location.assign(googleStartSchema.parse(answer).url);
}
