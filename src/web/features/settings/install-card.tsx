import { Download } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { installOffer, isInstalled } from "#web/store/install.ts";
import { useObservable } from "#web/store/observable.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

export function InstallCard() {
  const { t } = useTexts();
  const install = useObservable(installOffer);
  if (isInstalled()) return null;
  return (
    <Card title={t("settings.installTitle")} className="space-y-3">
      <p className="text-soft">
        {t("settings.installWhy")} {!install && t("settings.installHow")}
      </p>
      {install && (
        <Button icon={Download} onClick={install}>
          {t("settings.install")}
        </Button>
      )}
    </Card>
  );
}
