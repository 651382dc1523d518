import { browserSupportsWebAuthn, startRegistration } from "@simplewebauthn/browser";
import { KeyRound } from "lucide-react";
import { SECURITY_PATHS, type Security } from "#core/accounts/security.ts";
import { dayAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useCall } from "#web/ui/use-form.ts";
import { creationOptionsSchema, explainPasskeyFailure } from "./passkeys.ts";
import { SecurityRow } from "./security-row.tsx";
import { useSensitiveCall } from "./sensitive.tsx";
import { useSecurityAction } from "./use-security.ts";

export function PasskeysCard({ passkeys }: Pick<Security, "passkeys">) {
  const { t } = useTexts();
  const [words, { settings }] = [useTimeWords(), useMember()];
  const [call, act, adding] = [useSensitiveCall(), useSecurityAction(), useCall()];

  async function add() {
    const optionsJSON = creationOptionsSchema.parse(await call(SECURITY_PATHS.newPasskeyOptions));
    const response = await startRegistration({ optionsJSON }).catch(explainPasskeyFailure);
    await call(SECURITY_PATHS.addPasskey, { response });
    await refreshSession();
    showToast({ text: t("security.passkeys.added") });
  }

  const row = ({ id, name, addedAt }: Security["passkeys"][number]) => {
    const title = name || t("reminders.unknownDevice");
    const day = words.dayInSentence(dayAt(addedAt, settings));
    return (
      <SecurityRow key={id} title={title} detail={t("security.passkeys.addedOn", { day })}>
        <Button
          look="quiet"
          aria-label={t("security.passkeys.remove", { title })}
          onClick={() => act(SECURITY_PATHS.removePasskey, { id }, t("security.passkeys.removed"))}
        >
          {t("security.verbs.remove")}
        </Button>
      </SecurityRow>
    );
  };

  return (
    <Card title={t("security.passkeys.title")} className="space-y-3">
      <p className="text-soft">{t("security.passkeys.lead")}</p>
      {passkeys.length > 0 && <ul>{passkeys.map(row)}</ul>}
      {browserSupportsWebAuthn() ? (
        <Submit
          of={adding}
          type="button"
          look="secondary"
          icon={KeyRound}
          className="max-sm:w-full"
          onClick={() => adding.run(add)}
        >
          {t("security.passkeys.add")}
        </Submit>
      ) : (
        <p>{t("security.passkeys.unsupported")}</p>
      )}
    </Card>
  );
}
