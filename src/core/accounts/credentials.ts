import * as z from "zod/mini";
import { cleanText } from "#core/records/clean-text.ts";
import { LANGUAGES } from "#core/settings/language.ts";

export const PASSWORD_LENGTH = { min: 8, max: 128 };
export const MAX_NAME_LENGTH = 100;

/** Each rule fails with one of these, which the forms translate. */
export const CREDENTIAL_PROBLEMS = [
  "emailRequired",
  "emailInvalid",
  "passwordRequired",
  "passwordShort",
  "passwordLong",
  "passwordsDiffer",
  "nameLong",
  "invalidFormat",
  "consentRequired",
  "codeInvalid",
  "backupCodeInvalid",
] as const;
export type CredentialProblem = (typeof CREDENTIAL_PROBLEMS)[number];

function problem(error: CredentialProblem) {
  return { error, abort: true };
}

export const emailSchema = z
  .string(problem("emailRequired"))
  .check(
    z.trim(),
    z.minLength(1, problem("emailRequired")),
    z.maxLength(254, problem("emailInvalid")),
    z.regex(z.regexes.email, problem("emailInvalid")),
  );

export const passwordSchema = z
  .string(problem("passwordRequired"))
  .check(
    z.minLength(1, problem("passwordRequired")),
    z.maxLength(PASSWORD_LENGTH.max, problem("passwordLong")),
  );

export const newPasswordSchema = passwordSchema.check(
  z.minLength(PASSWORD_LENGTH.min, problem("passwordShort")),
);

const nameSchema = z.optional(
  z.string(problem("invalidFormat")).check(
    z.trim(),
    z.maxLength(MAX_NAME_LENGTH, problem("nameLong")),
    z.refine((name) => cleanText(name) === name && !/[\r\n]/.test(name), problem("invalidFormat")),
  ),
);

export const signInSchema = z.object({ email: emailSchema, password: passwordSchema });

export const passwordChangeSchema = z.object({
  currentPassword: z.optional(passwordSchema),
  password: newPasswordSchema,
});

/** Authenticator apps show a space in the middle. */
export const twoFactorCodeSchema = z.string(problem("codeInvalid")).check(
  z.overwrite((typed) => typed.replace(/\s/g, "")),
  z.regex(/^\d{6}$/, problem("codeInvalid")),
);

/** Copied from paper, in either case and with or without its dash. */
export const backupCodeSchema = z.string(problem("backupCodeInvalid")).check(
  z.overwrite((typed) => typed.toLowerCase().replace(/[\s-]/g, "").replace(/^.{5}/, "$&-")),
  z.regex(/^[a-z\d]{5}-[a-z\d]{5}$/, problem("backupCodeInvalid")),
);

export const namesSchema = z.object({
  firstName: nameSchema,
  lastName: nameSchema,
  username: nameSchema,
});

export const consentSchema = z.literal(true, problem("consentRequired"));

export const signUpSchema = z.extend(namesSchema, {
  email: emailSchema,
  password: newPasswordSchema,
  consent: consentSchema,
  language: z.optional(z.enum(LANGUAGES, problem("invalidFormat"))),
});

export function defaultUsername(email: string): string {
  return email.slice(0, email.lastIndexOf("@")).slice(0, MAX_NAME_LENGTH);
}

/** What is stored of the names that a member has typed. */
export function namesOf(typed: z.infer<typeof namesSchema> & { email: string }) {
  const { firstName = "", lastName = "" } = typed;
  const username = typed.username || defaultUsername(typed.email);
  return { firstName, lastName, username, name: `${firstName} ${lastName}`.trim() || username };
}
