import { useState } from "react";
import type { Action } from "#core/billing/actions.ts";
import { endsAtOnce } from "#core/billing/duties.ts";
import type { Plan } from "#core/billing/plans.ts";
import { type Offer, transactionSchema } from "#core/billing/protocol.ts";
import { Button } from "#web/ui/button.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { goToPayment, useBillingCall, usePost } from "./calls.ts";
import {
  CancelDialog,
  type ChangeProps,
  PauseDialog,
  PlanDialog,
  ResumeDialog,
} from "./change-dialogs.tsx";
import { useBillingWords } from "./use-billing-words.ts";

type Props = Omit<ChangeProps, "onClose"> & { prices: Offer["prices"] };

function Outlook({ subscription }: Pick<Props, "subscription">) {
  const { t, date } = useBillingWords();
  const { status, scheduled, isEndQueued } = subscription;
  if (isEndQueued) return <Notice tone="warm">{t("subscription.endQueued")}</Notice>;
  if (status === "past_due") return <Notice tone="warm">{t("subscription.pastDue")}</Notice>;
  if (status === "paused") return <Notice tone="warm">{t("subscription.isPaused")}</Notice>;
  if (!scheduled || scheduled.action === "resume") return null;
  const key = scheduled.action === "cancel" ? "subscription.endsOn" : "subscription.pausesOn";
  return <Notice tone="warm">{t(key, { date: date(scheduled.at) })}</Notice>;
}

export function RunningSubscription({ subscription, prices, change }: Props) {
  const { t, money, date } = useBillingWords();
  const [post, call] = [usePost(), useBillingCall()];
  const [asked, setAsked] = useState<{ action: Action; plan: Plan | null }>();
  const { status, plan, amount, currency, nextCharge, resumesAt } = subscription;
  const otherPlan = plan === "yearly" ? "monthly" : "yearly";
  const actions = subscription.actions.filter(
    (action) => action !== "change-plan" || prices.some((price) => price.plan === otherPlan),
  );
  // A change can go through although its answer is lost, and its dialog must then go too.
  const asking = asked?.plan === plan && actions.includes(asked.action) && asked.action;

  async function start(action: Action): Promise<void> {
    setAsked(undefined);
    if (action === "change-method") {
      goToPayment((await post("method", transactionSchema)).transactionId, "method");
    } else if (action === "keep" || (action === "cancel" && !endsAtOnce(subscription))) {
      await change({ action });
    } else setAsked({ action, plan });
  }
  const leads = (action: Action) =>
    action === "keep" ||
    action === "resume" ||
    (action === "change-method" && status === "past_due");
  const dialog = { subscription, change, onClose: () => setAsked(undefined) };

  return (
    <>
      <Outlook subscription={subscription} />
      <Facts
        rows={[
          [
            t("billing.plan"),
            plan && t(`billing.prices.${plan}`, { price: money(amount, currency) }),
          ],
          [
            t("subscription.nextCharge"),
            nextCharge &&
              t("subscription.amountOn", {
                price: money(nextCharge.amount, currency),
                date: date(nextCharge.at),
              }),
          ],
          [t("subscription.resumes"), resumesAt && date(resumesAt)],
        ]}
      />
      {call.failure && <Notice tone="error">{call.failure}</Notice>}
      <div className="grid gap-2 empty:hidden sm:grid-cols-2">
        {actions.map((action) => (
          <Button
            key={action}
            look={leads(action) ? "primary" : "secondary"}
            aria-disabled={call.isBusy}
            onClick={() => call.run(() => start(action))}
          >
            {t(
              action === "change-plan"
                ? `subscription.switchTo.${otherPlan}`
                : `subscription.actions.${action}`,
            )}
          </Button>
        ))}
      </div>
      {asking === "cancel" && <CancelDialog {...dialog} />}
      {asking === "pause" && <PauseDialog {...dialog} />}
      {asking === "resume" && <ResumeDialog {...dialog} />}
      {asking === "change-plan" && <PlanDialog {...dialog} plan={otherPlan} />}
    </>
  );
}
