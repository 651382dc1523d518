import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import * as z from "zod/mini";
import { emailSchema, newPasswordSchema } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { useInstance } from "#web/store/instance.ts";
import { refreshSession } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useForm } from "#web/ui/use-form.ts";
import { useQuery } from "#web/ui/use-query.ts";
import { checkWith } from "./check-credentials.ts";
import { EmailField, NewPasswordFields } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";

const checkEmail = checkWith(z.object({ email: emailSchema }));
const checkPassword = checkWith(z.object({ password: newPasswordSchema }));

function AskForLink({ linkWasBad }: { linkWasBad: boolean }) {
  const { t } = useTexts();
  const [isSent, setSent] = useState(false);
  const isPrinted = useInstance()?.mail === "terminal";
  const state = useForm(
    checkEmail,
    async (body) => {
      setSent(false);
      await callApi("/api/auth/request-password-reset", { body });
      setSent(true);
    },
    describeFailureOf("reset"),
  );

  return (
    <PanelPage title={t("account.resetTitle")} lead={t("account.resetLead")}>
      {linkWasBad && !isSent && <Notice tone="error">{t("account.badResetLink")}</Notice>}
      <form {...state.form} className="space-y-4">
        <EmailField problems={state.problems} />
        {isSent && (
          <Notice tone="good">
            {t("account.resetSent")} {isPrinted && t("account.mailInTerminal")}
          </Notice>
        )}
        <Submit of={state}>{t("account.sendLink")}</Submit>
      </form>
      <Link to="/auth" className={buttonClass("quiet", "w-full")}>
        {t("account.backToSignIn")}
      </Link>
    </PanelPage>
  );
}

function ChoosePassword({ token, onBadLink }: { token: string; onBadLink: () => void }) {
  const { t } = useTexts();
  const navigate = useNavigate();
  const state = useForm(
    checkPassword,
    async ({ password }) => {
      try {
        await callApi("/api/auth/reset-password", { body: { token, newPassword: password } });
      } catch (error) {
        // The password has been checked here, so the token is all that the server can object to.
        if (error instanceof ApiError && error.status === 400) return onBadLink();
        throw error;
      }
      await refreshSession();
      showToast({ text: t("account.passwordChanged") });
      await navigate({ to: "/auth", replace: true });
    },
    describeFailureOf("reset"),
  );

  return (
    <PanelPage title={t("account.choosePassword")}>
      <form {...state.form} className="space-y-4">
        <NewPasswordFields label={t("account.newPassword")} problems={state.problems} />
        <Submit of={state}>{t("account.savePassword")}</Submit>
      </form>
    </PanelPage>
  );
}

export function ResetPage() {
  const { token } = useQuery();
  const [badToken, setBadToken] = useState<string>();
  return token && token !== badToken ? (
    <ChoosePassword token={token} onBadLink={() => setBadToken(token)} />
  ) : (
    <AskForLink linkWasBad={token !== undefined} />
  );
}
