import type { ComponentProps } from "react";
import type { CredentialProblem } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { problemText } from "./check-credentials.ts";

interface Props {
  problems: Partial<Record<string, CredentialProblem>>;
}

type FieldProps = Props & Partial<ComponentProps<typeof TextField>>;
type Names = Record<"firstName" | "lastName" | "username", string>;

export function NameFields({ problems, known }: Props & { known?: Names }) {
  const { t } = useTexts();
  const field = (name: keyof Names) => ({
    name,
    label: t(`account.${name}`),
    defaultValue: known?.[name],
    error: problemText(t, problems[name]),
  });
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField {...field("firstName")} autoComplete="given-name" data-first-focus />
        <TextField {...field("lastName")} autoComplete="family-name" />
      </div>
      <TextField {...field("username")} autoComplete="nickname" hint={t("account.usernameHint")} />
    </>
  );
}

export function EmailField({ problems, ...rest }: FieldProps) {
  const { t } = useTexts();
  return (
    <TextField
      name="email"
      type="email"
      autoComplete="email"
      label={t("account.email")}
      error={problemText(t, problems.email)}
      {...rest}
    />
  );
}

export function PasswordField({ problems, name = "password", ...rest }: FieldProps) {
  const { t } = useTexts();
  return (
    <TextField
      name={name}
      type="password"
      autoComplete="current-password"
      data-first-focus
      label={t("account.password")}
      error={problemText(t, problems[name])}
      {...rest}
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
        data-first-focus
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

export function CodeField({ problems, way, ...rest }: FieldProps & { way: "app" | "backup" }) {
  const { t } = useTexts();
  return (
    <TextField
      name="code"
      inputMode={way === "app" ? "numeric" : "text"}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      data-first-focus
      label={t(`security.code.label.${way}`)}
      error={problemText(t, problems.code)}
      {...rest}
    />
  );
}

export function ConsentField({ problems }: Props) {
  const { t } = useTexts();
  return (
    <div>
      <Checkbox name="consent" error={problemText(t, problems.consent)}>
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
  );
}
