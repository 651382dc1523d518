import type { TFunction } from "i18next";
import type * as z from "zod/mini";
import {
  CREDENTIAL_PROBLEMS,
  type CredentialProblem,
  MAX_NAME_LENGTH,
  PASSWORD_LENGTH,
} from "#core/accounts/credentials.ts";
import { oneOf } from "#core/records/kind.ts";
import type { Checked } from "#web/ui/use-form.ts";

/** Checks a form with the server's own schema, and its repeated password if it has one. */
export function checkWith<Values>(schema: z.ZodMiniType<Values>) {
  return (typed: Record<string, unknown>): Checked<Values, CredentialProblem> => {
    const result = schema.safeParse({ ...typed, consent: typed.consent === "on" });
    const problems: Record<string, CredentialProblem> = {};
    for (const { path, message } of result.error?.issues ?? []) {
      problems[String(path[0])] ??= oneOf(CREDENTIAL_PROBLEMS, message) ?? "invalidFormat";
    }
    if ("repeated" in typed && typed.repeated !== typed.password)
      problems.repeated = "passwordsDiffer";
    return result.success && !problems.repeated ? { values: result.data } : { problems };
  };
}

export function problemText(t: TFunction, problem: CredentialProblem | undefined) {
  const max = problem === "passwordLong" ? PASSWORD_LENGTH.max : MAX_NAME_LENGTH;
  return problem && t(`account.problems.${problem}`, { max });
}
