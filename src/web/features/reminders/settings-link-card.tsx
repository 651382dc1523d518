import { Link } from "@tanstack/react-router";
import { BellRing } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

export function RemindersLinkCard() {
  const { t } = useTexts();
  return (
    <Card title={t("shell.reminders")} className="space-y-3">
      <p className="text-soft">{t("reminders.lead")}</p>
      <Link
        to="/settings"
        search={{ reminders: "1" }}
        className={buttonClass("secondary", "max-sm:w-full")}
      >
        <BellRing size={18} />
        {t("reminders.settings")}
      </Link>
    </Card>
  );
}
