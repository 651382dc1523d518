import type { BetterAuthOptions } from "better-auth";
import { defaultUsername, MAX_NAME_LENGTH } from "#core/accounts/credentials.ts";
import { cleanText } from "#core/records/clean-text.ts";
import type { Config } from "#server/platform/config.ts";

export function offersGoogle(config: Config): boolean {
  return config.GOOGLE_CLIENT_ID !== undefined;
}

const toName = (text = "") => cleanText(text.replace(/\s+/g, " ").trim().slice(0, MAX_NAME_LENGTH));

export function googleProvider(config: Config): BetterAuthOptions["socialProviders"] {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = config;
  if (!clientId || !clientSecret) return {};
  return {
    google: {
      clientId,
      clientSecret,
      prompt: "select_account",
      // An account is made only for someone who has agreed to the terms.
      disableImplicitSignUp: true,
      mapProfileToUser: (profile) => ({
        name: toName(profile.name),
        firstName: toName(profile.given_name),
        lastName: toName(profile.family_name),
        username: toName(defaultUsername(profile.email)),
        consent: true,
        // Showing it would tell Google when the diary is opened.
        image: undefined,
      }),
    },
  };
}
