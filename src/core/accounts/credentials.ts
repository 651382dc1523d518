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

const passwordSchema = z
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

export const signUpSchema = z.object({
  firstName: nameSchema,
  lastName: nameSchema,
  username: nameSchema,
  email: emailSchema,
  password: newPasswordSchema,
  consent: z.literal(true, problem("consentRequired")),
  language: z.optional(z.enum(LANGUAGES, problem("invalidFormat"))),
});

export function defaultUsername(email: string): string {
  return email.slice(0, email.lastIndexOf("@")).slice(0, MAX_NAME_LENGTH);
}
