import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";

export function PaymentPage() {
  const { t } = useTexts();
  return (
    <PanelPage title={t("billing.paymentTitle")} lead={t("billing.notSetUp")}>
      <Link to="/subscribe" className={buttonClass("primary", "w-full")}>
        {t("billing.useCode")}
      </Link>
    </PanelPage>
  );
}
