import { signUpSchema } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { ConsentField, EmailField, NameFields, NewPasswordFields } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";
import { openSession } from "./enter.ts";
import { GoogleButton } from "./google-button.tsx";

interface Props {
  wantsTrial: boolean;
  isForPayment?: boolean;
}

export function SignUpForm({ wantsTrial, isForPayment = false }: Props) {
  const { t, language } = useTexts();
  const state = useForm(
    checkWith(signUpSchema),
    async (values) => {
      await callApi("/api/auth/sign-up/email", { body: { ...values, language } });
      await openSession(wantsTrial, true);
    },
    describeFailureOf("signUp"),
  );
  const asksForEmail = isForPayment && state.problems.email === "emailRequired";

  return (
    <form {...state.form} className="space-y-4">
      <NameFields problems={state.problems} />
      <EmailField
        problems={state.problems}
        {...(asksForEmail && { error: t("billing.enterEmail") })}
      />
      <NewPasswordFields label={t("account.password")} problems={state.problems} />
      <ConsentField problems={state.problems} />
      <Submit of={state}>{t("account.create")}</Submit>
      <GoogleButton wantsTrial={wantsTrial} />
    </form>
  );
}
