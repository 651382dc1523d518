import type { TFunction } from "i18next";
import { oneOf } from "#core/records/kind.ts";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError } from "#web/store/api.ts";
import { showToast } from "#web/ui/toasts.ts";
import { useCall } from "#web/ui/use-form.ts";

const KNOWN_CODES = [
  "admin-only",
  "no-user",
  "gone",
  "invalid",
  "too-large",
  "already-admin",
  "already-verified",
  "own-account",
  "owner",
  "last-admin",
  "nothing-to-refund",
  "has-lifetime",
  "still-charged",
  "already-linked",
  "already-subscribed",
  "resumes-too-soon",
  "code-exists",
  "not-picture",
  "picture-unreadable",
  "payments-off",
  "plan-unavailable",
  "subscription-changed",
  "subscription-locked",
  "subscription-past-due",
  "refund-pending",
  "payment-declined",
  "paddle-unavailable",
  "paddle-refused",
] as const;

/** Undefined for a refusal that the console has no words of its own for. */
export function reasonOf(t: TFunction, code: string): string | undefined {
  const known = oneOf(KNOWN_CODES, code);
  return known && t(`admin.errors.${known}`);
}

/** The function says what failed, and why. */
export const failing = (what: string) => (t: TFunction, error: unknown) => {
  const reason = error instanceof ApiError && reasonOf(t, error.code);
  return `${what}: ${reason || describeError(t, error)}`;
};

export interface Action {
  run: () => Promise<unknown>;
  /** Left out where `run` tells its own result. */
  done?: string;
  failed: string;
}

export async function perform({ run, done }: Action): Promise<void> {
  await run();
  if (done) showToast({ text: done });
}

/** For a button that acts at once, and tells in a toast how it went. */
export function useAction() {
  const { t } = useTexts();
  const { run, isBusy } = useCall();
  const act = (action: Action) =>
    run(() =>
      perform(action).catch(
        (error: unknown) =>
          void showToast({ tone: "error", text: failing(action.failed)(t, error) }),
      ),
    );
  return { act, isBusy };
}
