import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { SignUpForm } from "./sign-up-form.tsx";

export function AuthPage() {
  const { t } = useTexts();
  const { mode, trial } = useQuery();
  const isReturning = useOptionalMember() !== undefined;
  const isNew = mode === "sign-up";
  const wantsTrial = trial === "true";

  const signInLead = isReturning ? t("status.problem.signed-out") : t("account.signInLead");
  return (
    <PanelPage
      title={t(isNew ? "account.signUpTitle" : "pages.signIn")}
      lead={isNew ? t("account.signUpLead") : signInLead}
    >
      {isNew ? <SignUpForm wantsTrial={wantsTrial} /> : <SignInForm wantsTrial={wantsTrial} />}
      <p className="flex flex-wrap items-center justify-center border-t pt-3 text-soft">
        {t(isNew ? "account.haveAccount" : "account.noAccount")}
        <Link
          to="/auth"
          search={{ mode: isNew ? "sign-in" : "sign-up", trial }}
          className={buttonClass("quiet")}
        >
          {t(isNew ? "pages.signIn" : "account.signUp")}
        </Link>
      </p>
    </PanelPage>
  );
}
