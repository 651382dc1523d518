import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import { SECURITY_PATHS, type Security } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DangerDialog } from "#web/ui/danger-dialog.tsx";
import { NewCodesDialog, SetUpDialog } from "./two-factor-dialogs.tsx";
import { useSecurityAction } from "./use-security.ts";

export function TwoFactorCard({ security: { twoFactor, hasPassword } }: { security: Security }) {
  const { t } = useTexts();
  const act = useSecurityAction();
  const [open, setOpen] = useState<"set-up" | "codes" | "off">();
  const onClose = () => setOpen(undefined);

  function turnOff() {
    onClose();
    void act(SECURITY_PATHS.stopTwoFactor, {}, t("security.twoFactor.turnedOff"));
  }

  return (
    <Card
      title={t("security.twoFactor.title")}
      aside={
        <Badge tone={twoFactor ? "good" : "plain"}>
          {t(twoFactor ? "security.on" : "security.off")}
        </Badge>
      }
      className="space-y-3"
    >
      <p className="text-soft">
        {t("security.twoFactor.lead")}{" "}
        {twoFactor && t("security.twoFactor.codesLeft", { count: twoFactor.backupCodesLeft })}
      </p>
      <div className="flex flex-col gap-2 sm:flex-row">
        {/* One button in both states, so that the focus has somewhere to return to. */}
        <Button
          icon={twoFactor ? undefined : ShieldCheck}
          onClick={() => setOpen(twoFactor ? "codes" : "set-up")}
        >
          {t(twoFactor ? "security.twoFactor.newCodes" : "security.twoFactor.setUp")}
        </Button>
        {twoFactor && (
          <Button look="quiet" onClick={() => setOpen("off")}>
            {t("security.twoFactor.turnOff")}
          </Button>
        )}
      </div>
      {open === "set-up" && <SetUpDialog hasPassword={hasPassword} onClose={onClose} />}
      {open === "codes" && <NewCodesDialog hasPassword={hasPassword} onClose={onClose} />}
      {open === "off" && (
        <DangerDialog
          question={t("security.twoFactor.turnOffQuestion")}
          effect={t("security.twoFactor.turnOffWarning")}
          action={t("security.twoFactor.turnOff")}
          onConfirm={turnOff}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
