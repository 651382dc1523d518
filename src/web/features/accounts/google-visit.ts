import * as z from "zod/mini";
import { googleStartSchema } from "#core/accounts/security.ts";
import { readLocal, writeLocal } from "#web/store/device-value.ts";

const KEY = "dagbok.google-visit";

/** What the page was in the middle of. Kept here, so that no link can choose where it returns to. */
const visitSchema = z.object({
  returnTo: z.string(),
  wantsTrial: z.boolean(),
  isNew: z.optional(z.boolean()),
});
export type GoogleVisit = z.infer<typeof visitSchema>;

export function readVisit(): GoogleVisit {
  return readLocal(KEY, visitSchema) ?? { returnTo: "/auth", wantsTrial: false };
}

export function forgetVisit(): void {
  writeLocal(KEY, undefined);
}

/** Takes the server's answer, and leaves the app for Google. */
export function visitGoogle(answer: unknown, wantsTrial = false, isNew = false): void {
  const { pathname, search } = location;
  // The second try is made by someone who has agreed to a new account.
  const isSecondTry = new URLSearchParams(search).has("google");
  writeLocal(
    KEY,
    isSecondTry
      ? { ...readVisit(), isNew: true }
      : { returnTo: pathname + search, wantsTrial, isNew },
  );
  location.assign(googleStartSchema.parse(answer).url);
}
