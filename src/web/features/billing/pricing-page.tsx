import { Link } from "@tanstack/react-router";
import { useInstance } from "#web/store/instance.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Page } from "#web/ui/page.tsx";
import { Included } from "./included.tsx";
import { OfferNotice } from "./notices.tsx";
import { Price } from "./price.tsx";
import { StartLink } from "./start-link.tsx";
import { useBillingWords } from "./use-billing-words.ts";
import { useOffer } from "./use-fetched.ts";

export function PricingPage() {
  const { t, money } = useBillingWords();
  const [member, offer] = [useOptionalMember(), useOffer()];
  const trialDays = useInstance()?.welcomeTrialDays ?? null;
  const prices = offer.value?.prices ?? [];
  const offersStart = !member && (trialDays !== null || prices.length === 0);

  return (
    <Page narrow title={t("pages.pricing")} lead={t("welcome.priceTitle")}>
      <Card className="space-y-5">
        <Price />
        <Included />
        <div className="flex flex-col gap-2 sm:flex-row">
          {offersStart && <StartLink trialDays={trialDays} className="max-sm:w-full" />}
          {(member || prices.length > 0) && (
            <Link to="/subscribe" className={buttonClass(offersStart ? "secondary" : "primary")}>
              {t("billing.choosePlan")}
            </Link>
          )}
        </div>
        {prices.length > 1 && (
          <dl className="divide-y border-t">
            {prices.map(({ plan, amount }) => (
              <div key={plan} className="flex justify-between gap-x-3 py-2.5 last:pb-0">
                <dt className="font-semibold">{t(`billing.plans.${plan}`)}</dt>
                <dd className="text-right">
                  {t(`billing.prices.${plan}`, { price: money(amount) })}
                </dd>
              </div>
            ))}
          </dl>
        )}
        <OfferNotice offer={offer} />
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
