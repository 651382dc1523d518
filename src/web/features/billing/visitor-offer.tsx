import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { Included } from "./included.tsx";
import { OfferNotice } from "./notices.tsx";
import { OrderTerms } from "./order-terms.tsx";
import { PlanPicker } from "./plan-picker.tsx";
import { Price } from "./price.tsx";
import { StartLink } from "./start-link.tsx";
import { useOffer } from "./use-fetched.ts";
import { useOrder } from "./use-order.ts";

export function VisitorOffer({
  trialDays,
  signUp,
}: {
  trialDays: number | null;
  signUp: ReactNode;
}) {
  const { t } = useTexts();
  const offer = useOffer();
  const prices = offer.value?.prices ?? [];
  const { price, isCheckingOut, choose } = useOrder(prices);
  const signIn = (text: string) => (
    <Link to="/auth" className={buttonClass("quiet", "w-full")}>
      {text}
    </Link>
  );

  if (price && isCheckingOut) {
    return (
      <PanelPage title={t("account.signUpTitle")} lead={t("billing.accountFirst")}>
        <OrderTerms {...price} />
        {signUp}
        {signIn(t("billing.signInInstead"))}
      </PanelPage>
    );
  }
  const offersAccount = trialDays !== null || (!price && (offer.value ?? offer.failure));
  return (
    <PanelPage title={t("billing.subscribeTitle")}>
      <Price />
      <Included />
      {offersAccount && (
        <div className="space-y-2">
          <StartLink trialDays={trialDays} className="w-full" />
          {trialDays !== null && (
            <p className="text-center text-sm text-soft">{t("billing.noCard")}</p>
          )}
        </div>
      )}
      {price && (
        <div className="space-y-4 border-t pt-5">
          {trialDays !== null && <h2 className="text-xl">{t("billing.orSubscribe")}</h2>}
          {prices.length > 1 && (
            <PlanPicker prices={prices} chosen={price.plan} onChoose={choose} />
          )}
          <OrderTerms {...price} />
          <Link
            to="/subscribe"
            search={{ plan: price.plan, step: "checkout" }}
            className={buttonClass(trialDays === null ? "primary" : "secondary", "w-full")}
          >
            {t("billing.continue")}
          </Link>
        </div>
      )}
      <OfferNotice offer={offer} />
      {signIn(t("billing.signInForCode"))}
    </PanelPage>
  );
}
