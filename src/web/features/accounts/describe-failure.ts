import type { TFunction } from "i18next";
import { describeError } from "#web/i18n/describe-error.ts";

type Step = "signIn" | "signUp" | "reset" | "profile" | "twoFactor";

/** Names the step that failed, where the server gives no reason. */
export function describeFailureOf(step: Step) {
  return (t: TFunction, error: unknown): string => {
    const cause = describeError(t, error);
    return cause === t("errors.unknown") ? `${t(`security.failed.${step}`)}. ${cause}` : cause;
  };
}
