import { signUpSchema } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith, problemText } from "./check-credentials.ts";
import { EmailField, NewPasswordFields } from "./credential-fields.tsx";
import { enter } from "./enter.ts";

export function SignUpForm({ wantsTrial }: { wantsTrial: boolean }) {
  const { t, language } = useTexts();
  const state = useForm(checkWith(signUpSchema), (values) =>
    enter("sign-up", { ...values, language }, wantsTrial),
  );
  const field = (name: "firstName" | "lastName" | "username") => ({
    name,
    label: t(`account.${name}`),
    error: problemText(t, state.problems[name]),
  });

  return (
    <form {...state.form} className="space-y-4">
      <div className="grid grid-cols-2 gap-3">
        <TextField {...field("firstName")} autoComplete="given-name" />
        <TextField {...field("lastName")} autoComplete="family-name" />
      </div>
      <TextField {...field("username")} autoComplete="nickname" hint={t("account.usernameHint")} />
      <EmailField problems={state.problems} />
      <NewPasswordFields label={t("account.password")} problems={state.problems} />
      <div>
        <Checkbox name="consent" error={problemText(t, state.problems.consent)}>
          {t("account.consent")}
        </Checkbox>
        <p className="flex flex-wrap gap-x-4 pl-9 text-sm">
          {(["privacy", "terms"] as const).map((page) => (
            // In a new tab, so that what has been typed here stays.
            <a
              key={page}
              href={`/${page}`}
              target="_blank"
              rel="noopener"
              className="inline-flex min-h-11 items-center text-accent underline"
            >
              {t(`pages.${page}`)}
            </a>
          ))}
        </p>
      </div>
      <Submit of={state}>{t("account.create")}</Submit>
    </form>
  );
}
