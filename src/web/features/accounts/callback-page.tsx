import { Link, Navigate } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { useObservable } from "#web/store/observable.ts";
import { hasAsked, refreshSession, session } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { SignInForm } from "./sign-in-form.tsx";

function Verify({ token, accountId }: { token: string; accountId: string }) {
  const { t } = useTexts();
  const [result, setResult] = useState<{ error?: unknown }>();
  useEffect(() => {
    callApi("/api/auth/verify-email", { body: { token }, account: accountId })
      .then(refreshSession)
      .then(
        () => setResult({}),
        (error: unknown) => setResult({ error }),
      );
  }, [token, accountId]);

  if (!result) return <Loader />;
  const { error } = result;
  const isBadLink = error instanceof ApiError && error.status < 429;
  return (
    <>
      {error ? (
        <Notice tone="error">
          {isBadLink ? t("account.badVerifyLink") : describeError(t, error)}
        </Notice>
      ) : (
        <Notice tone="good">{t("account.verified")}</Notice>
      )}
      <Link to={error ? "/settings" : "/"} replace className={buttonClass("primary", "w-full")}>
        {t(error ? "pages.settings" : "common.continue")}
      </Link>
    </>
  );
}

/** Where links from outside come back. Verifying an address needs that account's session. */
export function CallbackPage() {
  const { t } = useTexts();
  const { verify: token } = useQuery();
  const current = useObservable(session);
  if (!useObservable(hasAsked)) return <Loader />;
  if (!token) return <Navigate to="/auth" replace />;

  const accountId = current && !current.expired ? current.viewer.id : undefined;
  return (
    <PanelPage
      title={t("account.verifyTitle")}
      lead={accountId ? undefined : t("account.signInToVerify")}
    >
      {accountId ? <Verify token={token} accountId={accountId} /> : <SignInForm />}
    </PanelPage>
  );
}
