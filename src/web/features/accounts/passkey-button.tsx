import { browserSupportsWebAuthn, startAuthentication } from "@simplewebauthn/browser";
import { KeyRound } from "lucide-react";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { Submit } from "#web/ui/submit.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { explainPasskeyFailure, requestOptionsSchema } from "./passkeys.ts";

export function PasskeyButton({ onSignedIn }: { onSignedIn: () => Promise<void> }) {
  const { t } = useTexts();
  const call = useCall();
  if (!browserSupportsWebAuthn()) return null;

  async function signIn() {
    const options = await callApi(SECURITY_PATHS.passkeyOptions, { body: {} });
    const optionsJSON = requestOptionsSchema.parse(options);
    const response = await startAuthentication({ optionsJSON }).catch(explainPasskeyFailure);
    await callApi(SECURITY_PATHS.signInWithPasskey, { body: { response } });
    await onSignedIn();
  }
  return (
    <Submit
      of={call}
      type="button"
      look="secondary"
      icon={KeyRound}
      onClick={() => call.run(signIn)}
    >
      {t("security.passkeys.use")}
    </Submit>
  );
}
