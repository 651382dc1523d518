import { Link } from "@tanstack/react-router";
import { useEffect } from "react";
import { PLAN_ANCHOR } from "#core/billing/plans.ts";
import { type Overview, overviewSchema } from "#core/billing/protocol.ts";
import { oneOf } from "#core/records/kind.ts";
import { useMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { Badge } from "#web/ui/badge.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { usePost } from "./calls.ts";
import { FetchFailure, OfferNotice } from "./notices.tsx";
import { PaymentHistory } from "./payment-history.tsx";
import { RunningSubscription } from "./running-subscription.tsx";
import { useBillingWords } from "./use-billing-words.ts";
import { useOffer, useOverview } from "./use-fetched.ts";
import { Withdrawals } from "./withdrawals.tsx";

const STATUSES = ["trialing", "active", "past_due", "paused"] as const;
const FREE_REASONS = ["admin", "lifetime", "early"] as const;
const AWAITED = ["requested", "pending_approval"];
const LOOK_AGAIN_MS = 5000;

/** Also for lifetime access that has replaced a subscription whose last period still runs. */
function WithoutSubscription({ overview: { subscription, withdrawals } }: { overview: Overview }) {
  const { t, date } = useBillingWords();
  const { access } = useMember().viewer;
  if (access?.reason === "trial" && access.until) {
    return <p>{t("subscription.onTrial", { date: date(access.until) })}</p>;
  }
  const reason = oneOf(FREE_REASONS, access?.reason) ?? "none";
  const isGoing =
    reason === "lifetime" &&
    withdrawals.some(({ plan, state }) => plan === "lifetime" && AWAITED.includes(state));
  return (
    <p>
      {t(isGoing ? "subscription.lifetimeEnds" : `subscription.without.${reason}`)}{" "}
      {subscription && t("subscription.replaced")}
    </p>
  );
}

export function SubscriptionCard() {
  const { t } = useBillingWords();
  const [offer, fetched, post] = [useOffer(), useOverview(), usePost()];
  const { value: overview, reload } = fetched;
  const hasLifetime = useMember().viewer.access?.reason === "lifetime";
  const subscription = hasLifetime ? undefined : overview?.subscription;
  const isEnding = subscription?.isEndQueued || subscription?.scheduled?.action === "cancel";
  const status = isEnding ? "ending" : oneOf(STATUSES, subscription?.status);
  const prices = offer.value?.prices ?? [];
  const mayBuy = prices.some(({ plan }) => overview?.mayBuy.includes(plan));

  const isWaiting =
    subscription?.isEndQueued || overview?.withdrawals.some(({ state }) => state === "requested");
  useEffect(() => {
    const timer = isWaiting ? setInterval(reload, LOOK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, reload]);

  /** A refusal is often because things have changed, so the card is read again then too. */
  async function send(route: "change" | "withdraw", body: object): Promise<void> {
    try {
      fetched.set(await post(route, overviewSchema, body));
    } catch (error) {
      void reload();
      throw error;
    } finally {
      void refreshSession();
    }
  }

  const badge = status && (
    <Badge tone={status === "active" || status === "trialing" ? "good" : "warm"}>
      {t(`subscription.statuses.${status}`)}
    </Badge>
  );
  return (
    <Card id={PLAN_ANCHOR} title={t("subscription.title")} aside={badge} className="space-y-3">
      <FetchFailure of={fetched} />
      {!overview && !fetched.failure && <p className="text-soft">{t("common.loading")}</p>}
      {overview && !subscription && <WithoutSubscription overview={overview} />}
      {subscription && (
        <RunningSubscription
          subscription={subscription}
          prices={prices}
          change={(change) => send("change", change)}
        />
      )}
      {mayBuy && (
        <Link
          to="/subscribe"
          className={
            subscription
              ? buttonClass("quiet", "max-sm:w-full sm:-ml-3")
              : buttonClass("secondary", "max-sm:w-full")
          }
        >
          {t(subscription ? "subscription.seeLifetime" : "billing.choosePlan")}
        </Link>
      )}
      {overview && (
        <Withdrawals
          overview={overview}
          withdraw={(transactionId) => send("withdraw", { transactionId })}
        />
      )}
      {overview && overview.payments.length > 0 && <PaymentHistory payments={overview.payments} />}
      {offer.value && !offer.value.checkout && <OfferNotice offer={offer} />}
    </Card>
  );
}
