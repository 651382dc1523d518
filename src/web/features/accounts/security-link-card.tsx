import { Link } from "@tanstack/react-router";
import { ShieldCheck } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

export function SecurityLinkCard() {
  const { t } = useTexts();
  return (
    <Card title={t("security.title")} className="space-y-3">
      <p className="text-soft">{t("security.lead")}</p>
      <Link
        to="/settings"
        search={{ security: "1" }}
        className={buttonClass("secondary", "max-sm:w-full")}
      >
        <ShieldCheck size={18} />
        {t("security.open")}
      </Link>
    </Card>
  );
}
