import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { signInSchema } from "#core/accounts/credentials.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { CodeForm } from "./code-form.tsx";
import { EmailField, PasswordField } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";
import { openSession, signInWithPassword } from "./enter.ts";
import { GoogleButton } from "./google-button.tsx";
import { PasskeyButton } from "./passkey-button.tsx";

interface Props {
  wantsTrial?: boolean;
  /** The first factor has been given already. */
  startsWithCode?: boolean;
  onSignedIn?: () => void;
}

/** Every way to sign in, for the first time or again. */
export function SignInForm({ wantsTrial = false, startsWithCode = false, onSignedIn }: Props) {
  const { t } = useTexts();
  const knownEmail = useOptionalMember()?.viewer.email;
  const [needsCode, setNeedsCode] = useState(startsWithCode);
  const [whyAgain, setWhyAgain] = useState<string>();

  async function finish(): Promise<void> {
    await openSession(wantsTrial);
    onSignedIn?.();
  }
  const state = useForm(
    checkWith(signInSchema),
    async (values) => {
      setWhyAgain(undefined);
      if ((await signInWithPassword(values)) === "code") setNeedsCode(true);
      else await finish();
    },
    describeFailureOf("signIn"),
  );

  function startOver(reason?: string): void {
    setWhyAgain(reason);
    setNeedsCode(false);
  }

  if (needsCode) return <CodeForm onSignedIn={finish} onStartOver={startOver} />;
  return (
    <form {...state.form} className="space-y-4">
      {whyAgain && <Notice tone="error">{whyAgain}</Notice>}
      <EmailField problems={state.problems} defaultValue={knownEmail} />
      <PasswordField problems={state.problems} />
      <Submit of={state}>{t("pages.signIn")}</Submit>
      <div className="space-y-2">
        <PasskeyButton onSignedIn={finish} />
        <GoogleButton wantsTrial={wantsTrial} />
        <Link to="/reset-password" className={buttonClass("quiet", "w-full")}>
          {t("account.forgot")}
        </Link>
      </div>
    </form>
  );
}
