import { Link, Navigate, useLocation } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { toRoutePath } from "#core/access/routes.ts";
import { GOOGLE_OUTCOMES, SECURITY_PATHS } from "#core/accounts/security.ts";
import { oneOf } from "#core/records/kind.ts";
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
import { GoogleReturn } from "./google-return.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const LINKS = {
  verify: { path: "/api/auth/verify-email", doneText: "account.verified" },
  email: { path: SECURITY_PATHS.confirmEmail, doneText: "security.email.changed" },
} as const;

function Verify(props: { link: keyof typeof LINKS; token: string; accountId: string }) {
  const { link, token, accountId } = props;
  const { path, doneText } = LINKS[link];
  const { t } = useTexts();
  const [result, setResult] = useState<{ error?: unknown }>();
  useEffect(() => {
    callApi(path, { body: { token }, account: accountId })
      .then(refreshSession)
      .then(
        () => setResult({}),
        (error: unknown) => setResult({ error }),
      );
  }, [path, token, accountId]);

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
        <Notice tone="good">{t(doneText)}</Notice>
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
  const { verify, email, google } = useQuery();
  const token = verify ?? email;
  const outcome = oneOf(GOOGLE_OUTCOMES, google);
  const current = useObservable(session);
  // While the next screen loads, this one is still rendered, with that screen's query.
  const hasLeft = toRoutePath(useLocation().pathname) !== "/auth/callback";
  if (!useObservable(hasAsked) || hasLeft) return <Loader />;
  if (outcome) return <GoogleReturn outcome={outcome} />;
  if (!token) return <Navigate to="/auth" replace />;

  const accountId = current && !current.expired ? current.viewer.id : undefined;
  return (
    <PanelPage
      title={t("account.verifyTitle")}
      lead={accountId ? undefined : t("account.signInToVerify")}
    >
      {accountId ? (
        <Verify link={verify ? "verify" : "email"} token={token} accountId={accountId} />
      ) : (
        <SignInForm />
      )}
    </PanelPage>
  );
}
