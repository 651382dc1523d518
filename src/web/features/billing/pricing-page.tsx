import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useInstance } from "#web/store/instance.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Page } from "#web/ui/page.tsx";
import { Included } from "./included.tsx";
import { Price } from "./price.tsx";
import { StartLink } from "./start-link.tsx";

export function PricingPage() {
  const { t } = useTexts();
  const member = useOptionalMember();
  const trialDays = useInstance()?.welcomeTrialDays ?? null;
  return (
    <Page narrow title={t("pages.pricing")} lead={t("welcome.priceTitle")}>
      <Card className="space-y-5">
        <Price />
        <Included />
        {member ? (
          <Link to="/subscribe" className={buttonClass("primary", "max-sm:w-full")}>
            {t("pages.subscribe")}
          </Link>
        ) : (
          <StartLink trialDays={trialDays} className="max-sm:w-full" />
        )}
        <p className="text-sm text-soft">{t("billing.notSetUp")}</p>
      </Card>
      <Card title={t("billing.goodToKnow")}>
        <div className="prose">
          <p>{t("billing.taxAndCheckout")}</p>
          <p>{t("billing.cancelling")}</p>
          <p>{t("billing.withdrawal")}</p>
          <p>{t("billing.keepYourWords")}</p>
        </div>
      </Card>
    </Page>
  );
}
