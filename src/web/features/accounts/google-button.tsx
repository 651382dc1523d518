import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useInstance } from "#web/store/instance.ts";
import { Submit } from "#web/ui/submit.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { visitGoogle } from "./google-visit.ts";

export function GoogleButton({ wantsTrial }: { wantsTrial: boolean }) {
  const { t } = useTexts();
  const call = useCall();
  if (!useInstance()?.offersGoogle) return null;

  /** A new member who has not ticked the terms in this form is asked when they come back. */
  async function start(form: HTMLFormElement | null) {
    const consent = form !== null && new FormData(form).has("consent");
    visitGoogle(
      await callApi(SECURITY_PATHS.signInWithGoogle, { body: { consent } }),
      wantsTrial,
      consent,
    );
  }
  return (
    <Submit
      of={call}
      type="button"
      look="secondary"
      onClick={({ currentTarget: { form } }) => call.run(() => start(form))}
    >
      {t("security.google.continue")}
    </Submit>
  );
}
