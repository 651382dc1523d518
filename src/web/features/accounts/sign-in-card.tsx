import { useState } from "react";
import { SECURITY_PATHS, type Security } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useInstance } from "#web/store/instance.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { EmailDialog } from "./email-dialog.tsx";
import { visitGoogle } from "./google-visit.ts";
import { PasswordDialog } from "./password-dialog.tsx";
import { SecurityRow } from "./security-row.tsx";
import { useSensitiveCall } from "./sensitive.tsx";
import { useSecurityAction } from "./use-security.ts";

export function SignInCard({ security }: { security: Security }) {
  const { t } = useTexts();
  const { hasPassword, hasGoogle, newEmail } = security;
  const { email } = useMember().viewer;
  const instance = useInstance();
  const [call, act, linking] = [useSensitiveCall(), useSecurityAction(), useCall()];
  const [open, setOpen] = useState<"email" | "password">();
  const close = () => setOpen(undefined);

  const link = () => linking.run(async () => visitGoogle(await call(SECURITY_PATHS.linkGoogle)));
  const unlink = () => act(SECURITY_PATHS.unlinkGoogle, {}, t("security.google.unlinked"));
  const passwordAction = hasPassword ? "change" : "set";
  const googleAction = hasGoogle ? "unlink" : "link";

  return (
    <Card title={t("security.signingIn")} className="space-y-3">
      <ul>
        <SecurityRow title={t("account.email")} detail={email}>
          <Button
            look="quiet"
            aria-label={t("security.email.change")}
            onClick={() => setOpen("email")}
          >
            {t("security.verbs.change")}
          </Button>
        </SecurityRow>
        <SecurityRow
          title={t("account.password")}
          detail={t(hasPassword ? "security.password.isSet" : "security.password.isNotSet")}
        >
          <Button
            look="quiet"
            aria-label={t(`security.password.${passwordAction}`)}
            onClick={() => setOpen("password")}
          >
            {t(`security.verbs.${passwordAction}`)}
          </Button>
        </SecurityRow>
        {(hasGoogle || instance?.offersGoogle) && (
          <SecurityRow
            title="Google"
            detail={t(hasGoogle ? "security.google.isLinked" : "security.google.isNotLinked")}
          >
            <Button
              look="quiet"
              aria-label={t(`security.google.${googleAction}`)}
              onClick={hasGoogle ? unlink : link}
            >
              {t(`security.verbs.${googleAction}`)}
            </Button>
          </SecurityRow>
        )}
      </ul>
      {linking.failure && <Notice tone="error">{linking.failure}</Notice>}
      {newEmail && (
        <Notice tone="good">
          <span className="wrap-anywhere">{t("security.email.waiting", { email: newEmail })}</span>{" "}
          {instance?.mail === "terminal" && t("account.mailInTerminal")}
        </Notice>
      )}
      {open === "email" && <EmailDialog onClose={close} />}
      {open === "password" && <PasswordDialog hasPassword={hasPassword} onClose={close} />}
    </Card>
  );
}
