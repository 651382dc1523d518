import { Link } from "@tanstack/react-router";
import { signInSchema } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith, problemText } from "./check-credentials.ts";
import { EmailField } from "./credential-fields.tsx";
import { enter } from "./enter.ts";

export function SignInForm({ wantsTrial = false }) {
  const { t } = useTexts();
  const knownEmail = useOptionalMember()?.viewer.email;
  const state = useForm(checkWith(signInSchema), (values) => enter("sign-in", values, wantsTrial));

  return (
    <form {...state.form} className="space-y-4">
      <EmailField problems={state.problems} known={knownEmail} />
      <TextField
        name="password"
        type="password"
        autoComplete="current-password"
        label={t("account.password")}
        error={problemText(t, state.problems.password)}
      />
      <Submit of={state}>{t("pages.signIn")}</Submit>
      <Link to="/reset-password" className={buttonClass("quiet", "w-full")}>
        {t("account.forgot")}
      </Link>
    </form>
  );
}
