import { useState } from "react";
import * as z from "zod/mini";
import { backupCodeSchema, twoFactorCodeSchema } from "#core/accounts/credentials.ts";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { CodeField } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";

const WAYS = {
  app: { path: SECURITY_PATHS.signInWithCode, schema: twoFactorCodeSchema, other: "backup" },
  backup: { path: SECURITY_PATHS.signInWithBackupCode, schema: backupCodeSchema, other: "app" },
} as const;

/** After these, the server has forgotten the first factor. */
const START_OVER = [
  "invalid-two-factor-cookie",
  "too-many-attempts-request-new-code",
  "two-factor-code-used",
];

interface Props {
  onSignedIn: () => Promise<void>;
  onStartOver: (reason?: string) => void;
}

/** The second step of signing in. */
export function CodeForm({ onSignedIn, onStartOver }: Props) {
  const { t } = useTexts();
  const [way, setWay] = useState<keyof typeof WAYS>("app");
  const { path, schema, other } = WAYS[way];
  const state = useForm(
    checkWith(z.object({ code: schema })),
    async (body) => {
      try {
        await callApi(path, { body });
      } catch (error) {
        if (!(error instanceof ApiError && START_OVER.includes(error.code))) throw error;
        return onStartOver(describeError(t, error));
      }
      await onSignedIn();
    },
    describeFailureOf("signIn"),
  );

  return (
    <form {...state.form} className="space-y-4">
      <p>{t(`security.code.lead.${way}`)}</p>
      <CodeField key={way} way={way} problems={state.problems} autoFocus />
      <Submit of={state}>{t("security.code.verify")}</Submit>
      <div>
        <Button look="quiet" className="w-full" onClick={() => setWay(other)}>
          {t(`security.code.switchTo.${other}`)}
        </Button>
        <Button look="quiet" className="w-full" onClick={() => onStartOver()}>
          {t("account.backToSignIn")}
        </Button>
      </div>
    </form>
  );
}
