import { Link } from "@tanstack/react-router";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import type { Privacy } from "#core/accounts/viewer.ts";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { useChosen } from "#web/store/use-chosen.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { showToast } from "#web/ui/toasts.ts";

const NOTHING_GIVEN: Privacy = { analytics: false, cookies: false, marketing: false };
const CONSENTS = ["analytics", "cookies", "marketing"] as const;

export function PrivacyCard() {
  const { t } = useTexts();
  const { viewer } = useMember();
  const { shown, choose } = useChosen(viewer.privacy ?? NOTHING_GIVEN);

  async function send(body: Partial<Privacy>): Promise<boolean> {
    try {
      await callApi(SECURITY_PATHS.privacy, { body, account: viewer.id });
      await refreshSession();
      return true;
    } catch (error) {
      showToast({ tone: "error", text: describeError(t, error) });
      return false;
    }
  }

  return (
    <Card title={t("security.privacy.title")} className="space-y-2">
      <p className="text-soft">{t("security.privacy.lead")}</p>
      {CONSENTS.map((name) => (
        <Checkbox
          key={name}
          checked={shown[name]}
          hint={t(`security.privacy.${name}Hint`)}
          onChange={({ target }) =>
            choose({ [name]: target.checked }, send({ [name]: target.checked }))
          }
        >
          {t(`security.privacy.${name}`)}
        </Checkbox>
      ))}
      <Link to="/privacy" className={buttonClass("quiet", "-mx-3")}>
        {t("security.privacy.policy")}
      </Link>
    </Card>
  );
}
