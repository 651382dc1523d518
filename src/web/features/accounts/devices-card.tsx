import { SECURITY_PATHS, type SignedInDevice } from "#core/accounts/security.ts";
import { dayAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { SecurityRow } from "./security-row.tsx";
import { useSecurityAction } from "./use-security.ts";

export function DevicesCard({ devices }: { devices: SignedInDevice[] }) {
  const { t } = useTexts();
  const [words, { settings }] = [useTimeWords(), useMember()];
  const act = useSecurityAction();
  const revoke = (id?: string) =>
    act(SECURITY_PATHS.revokeDevices, { id }, t("security.devices.revoked"));
  const dayOf = (time: number) => words.dayInSentence(dayAt(time, settings));

  function row({ id, browser, system, signedInAt, usedAt, isThisOne }: SignedInDevice) {
    const title = [browser, system].filter(Boolean).join(", ") || t("reminders.unknownDevice");
    const detail = isThisOne
      ? t("reminders.thisDevice")
      : t("security.devices.when", { since: dayOf(signedInAt), used: dayOf(usedAt) });
    return (
      <SecurityRow key={id} title={title} detail={detail}>
        {!isThisOne && (
          <Button
            look="quiet"
            aria-label={t("security.devices.revoke", { title })}
            onClick={() => revoke(id)}
          >
            {t("account.signOut")}
          </Button>
        )}
      </SecurityRow>
    );
  }

  return (
    <Card title={t("security.devices.title")} className="space-y-3">
      <p className="text-soft">{t("security.devices.lead")}</p>
      <ul>{devices.map(row)}</ul>
      {devices.length > 2 && (
        <Button className="max-sm:w-full" onClick={() => revoke()}>
          {t("security.devices.revokeOthers")}
        </Button>
      )}
    </Card>
  );
}
