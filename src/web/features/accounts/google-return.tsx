import { useRouter } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import { consentSchema } from "#core/accounts/credentials.ts";
import { type GoogleOutcome, SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { ConsentField } from "./credential-fields.tsx";
import { openSession } from "./enter.ts";
import { forgetVisit, readVisit, visitGoogle } from "./google-visit.ts";
import { SignInForm } from "./sign-in-form.tsx";

function AgreeFirst() {
  const { t } = useTexts();
  const state = useForm(checkWith(z.object({ consent: consentSchema })), async (body) =>
    visitGoogle(await callApi(SECURITY_PATHS.signInWithGoogle, { body })),
  );
  return (
    <form {...state.form} className="space-y-4">
      <p>{t("security.google.noAccount")}</p>
      <ConsentField problems={state.problems} />
      <Submit of={state}>{t("account.create")}</Submit>
    </form>
  );
}

/** `/auth/callback?google=…` */
export function GoogleReturn({ outcome: told }: { outcome: GoogleOutcome }) {
  const { t } = useTexts();
  const { history } = useRouter();
  const [{ returnTo, wantsTrial, isNew }] = useState(readVisit);
  const [outcome, setOutcome] = useState(told);

  function goBack(): void {
    forgetVisit();
    history.replace(returnTo);
  }
  const enter = useEffectEvent(() =>
    openSession(wantsTrial, isNew).then(goBack, () => setOutcome("failed")),
  );
  useEffect(() => {
    if (told === "done") void enter();
  }, [told]);

  if (outcome === "done") return <Loader />;
  if (outcome === "code") {
    return (
      <PanelPage title={t("pages.signIn")}>
        <SignInForm startsWithCode wantsTrial={wantsTrial} onSignedIn={goBack} />
      </PanelPage>
    );
  }
  return (
    <PanelPage
      title={t(outcome === "no-account" ? "account.signUpTitle" : "security.google.failed")}
    >
      {outcome === "no-account" ? (
        <AgreeFirst />
      ) : (
        <Notice tone="warm">{t(`security.google.problems.${outcome}`)}</Notice>
      )}
      <Button
        look={outcome === "no-account" ? "quiet" : "primary"}
        className="w-full"
        onClick={goBack}
      >
        {t("common.back")}
      </Button>
    </PanelPage>
  );
}
