import * as z from "zod/mini";
import { emailSchema } from "#core/accounts/credentials.ts";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError } from "#web/store/api.ts";
import { useInstance } from "#web/store/instance.ts";
import { refreshSession } from "#web/store/session.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { EmailField } from "./credential-fields.tsx";
import { useSensitiveCall } from "./sensitive.tsx";

/** Signing up has the same refusal, whose message there is to sign in instead. */
function explainTaken(error: unknown): never {
  const isTaken = error instanceof ApiError && error.code.startsWith("user-already-exists");
  throw isTaken ? new ApiError(error.status, "email-taken") : error;
}

export function EmailDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTexts();
  const call = useSensitiveCall();
  const isAtOnce = useInstance()?.mail === "off";
  const state = useForm(checkWith(z.object({ email: emailSchema })), async (body) => {
    await call(SECURITY_PATHS.changeEmail, body).catch(explainTaken);
    await refreshSession();
    onClose();
  });

  return (
    <Dialog title={t("security.email.change")} onClose={onClose}>
      <form {...state.form} className="space-y-4">
        <p className="text-soft">{t(isAtOnce ? "security.email.atOnce" : "security.email.lead")}</p>
        <EmailField problems={state.problems} label={t("security.email.new")} data-first-focus />
        <Submit of={state}>{t(isAtOnce ? "security.save" : "security.email.send")}</Submit>
      </form>
    </Dialog>
  );
}
