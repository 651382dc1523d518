import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { WELCOME_CODE } from "#core/billing/codes.ts";
import type { Discount, Overview } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { fetchSession, startSession } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useCall } from "#web/ui/use-form.ts";
import { CodeForm } from "./code-form.tsx";
import { Included } from "./included.tsx";
import { NoticeLink } from "./notice-link.tsx";
import { FetchFailure, OfferNotice } from "./notices.tsx";
import { OrderForm } from "./order-form.tsx";
import { Price } from "./price.tsx";
import { useBillingWords } from "./use-billing-words.ts";
import { useOffer, useOverview } from "./use-fetched.ts";

function Standing({ overview }: { overview: Overview | undefined }) {
  const { t, date } = useBillingWords();
  const { access, lapse } = useMember().viewer;
  if (access?.reason === "trial" && access.until) {
    return <Notice tone="good">{t("subscription.onTrial", { date: date(access.until) })}</Notice>;
  }
  if (access) {
    return (
      <Notice tone="good" action={<NoticeLink to="/home">{t("shell.goHome")}</NoticeLink>}>
        {t("billing.hasAccess")}
      </Notice>
    );
  }
  if (overview?.subscription?.status === "paused") {
    return (
      <Notice tone="warm" action={<NoticeLink to="/settings">{t("billing.manage")}</NoticeLink>}>
        {t("billing.isPaused")}
      </Notice>
    );
  }
  return lapse && <Notice tone="warm">{t("billing.lapsed")}</Notice>;
}

interface Props {
  trialDays: number | null;
  signOut: ReactNode;
  waitingText: string;
}

export function MemberOffer({ trialDays, signOut, waitingText }: Props) {
  const { t } = useTexts();
  const { viewer } = useMember();
  const navigate = useNavigate();
  const [offer, overview, trial] = [useOffer(), useOverview(), useCall()];
  const [discount, setDiscount] = useState<Discount>();

  async function redeem(code: string) {
    await callApi("/api/v1/codes/redeem", { body: { code }, account: viewer.id });
    const granted = await fetchSession();
    if (granted) startSession(granted);
    showToast({ text: t("billing.granted") });
    await navigate({ to: "/home" });
  }
  function applyDiscount(applied: Discount): void {
    setDiscount(applied);
    // The new price may be out of sight, above the field.
    showToast({ text: t("billing.discountApplied", { ...applied }) });
  }
  const offersTrial = trialDays !== null && !viewer.access && !viewer.trialUsed;
  const mayPayMonthly = !["subscription", "lifetime", "early"].includes(
    viewer.access?.reason ?? "",
  );
  const prices = offer.value?.prices.filter(({ plan }) => overview.value?.mayBuy.includes(plan));

  return (
    <PanelPage title={t("billing.subscribeTitle")}>
      {waitingText && !viewer.access && (
        <Notice tone="good">
          {t("billing.textWaits")}
          <span className="mt-1 line-clamp-3 font-semibold whitespace-pre-wrap wrap-anywhere">
            {waitingText}
          </span>
        </Notice>
      )}
      {mayPayMonthly && <Price />}
      <Included />
      <Standing overview={overview.value} />
      {offersTrial && (
        <div className="space-y-2">
          <Submit of={trial} type="button" onClick={() => trial.run(() => redeem(WELCOME_CODE))}>
            {t("billing.tryFree", { days: trialDays })}
          </Submit>
          <p className="text-center text-sm text-soft">{t("billing.noCard")}</p>
        </div>
      )}
      <OrderForm prices={prices ?? []} discount={discount} leads={!offersTrial} />
      {offer.value && <FetchFailure of={overview} />}
      <OfferNotice offer={offer} />
      <CodeForm redeem={redeem} onDiscount={applyDiscount} />
      <div className="flex flex-wrap justify-center border-t pt-3 text-sm">
        <Link to="/shopping" className={buttonClass("quiet")}>
          {t("pages.shoppingList")}
        </Link>
        <Link to="/settings" className={buttonClass("quiet")}>
          {t("pages.settings")}
        </Link>
        <Link to="/data-management" className={buttonClass("quiet")}>
          {t("pages.data")}
        </Link>
        {signOut}
      </div>
    </PanelPage>
  );
}
