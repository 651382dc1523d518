import type { CredentialProblem } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { TextField } from "#web/ui/fields.tsx";
import { problemText } from "./check-credentials.ts";

interface Props {
  problems: Partial<Record<string, CredentialProblem>>;
}

export function EmailField({ problems, known }: Props & { known?: string }) {
  const { t } = useTexts();
  return (
    <TextField
      name="email"
      type="email"
      autoComplete="email"
      label={t("account.email")}
      defaultValue={known}
      error={problemText(t, problems.email)}
    />
  );
}

export function NewPasswordFields({ label, problems }: Props & { label: string }) {
  const { t } = useTexts();
  return (
    <>
      <TextField
        name="password"
        type="password"
        autoComplete="new-password"
        label={label}
        hint={t("account.passwordHint")}
        error={problemText(t, problems.password)}
      />
      <TextField
        name="repeated"
        type="password"
        autoComplete="new-password"
        label={t("account.repeatPassword")}
        error={problemText(t, problems.repeated)}
      />
    </>
  );
}
