import { useState } from "react";
import type { Overview } from "#core/billing/protocol.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { useBillingWords } from "./use-billing-words.ts";

interface Props {
  overview: Overview;
  withdraw: (transactionId: string) => Promise<void>;
}

export function Withdrawals({ overview: { withdrawable, withdrawals }, withdraw }: Props) {
  const { t, money, date } = useBillingWords();
  const [asking, setAsking] = useState<Overview["withdrawable"][number]>();
  return (
    <>
      {withdrawals.map(({ at, state, amount, currency }) => (
        <Notice key={at} tone={state === "rejected" ? "warm" : "good"}>
          {t("subscription.withdrewOn", { date: date(at) })}{" "}
          {t(`subscription.refund.${state}`, { price: money(amount, currency) })}
        </Notice>
      ))}
      {withdrawable.map((purchase) => (
        <div
          key={purchase.transactionId}
          className="flex flex-col justify-between gap-x-6 gap-y-2 border-t pt-3 sm:flex-row sm:items-center"
        >
          <p className="text-soft">
            {t(
              purchase.plan === "lifetime"
                ? "subscription.mayWithdrawLifetime"
                : "subscription.mayWithdraw",
              {
                date: date(purchase.until),
                price: money(purchase.amount, purchase.currency),
              },
            )}
          </p>
          <Button className="flex-none" onClick={() => setAsking(purchase)}>
            {t("subscription.withdraw")}
          </Button>
        </div>
      ))}
      {asking && (
        <ConfirmDialog
          title={t("subscription.withdraw")}
          action={t("subscription.confirmWithdrawal")}
          isFinal
          run={() => withdraw(asking.transactionId)}
          onClose={() => setAsking(undefined)}
        >
          <p>
            {t(
              asking.plan === "lifetime" ? "subscription.lifetimeEnds" : "subscription.endsAtOnce",
            )}{" "}
            {t("subscription.withdrawHelp", { price: money(asking.amount, asking.currency) })}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
