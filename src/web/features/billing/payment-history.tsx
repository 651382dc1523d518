import { Download } from "lucide-react";
import { invoiceSchema, type Overview } from "#core/billing/protocol.ts";
import { Badge } from "#web/ui/badge.tsx";
import { IconButton } from "#web/ui/button.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useBillingCall, usePost } from "./calls.ts";
import { useBillingWords } from "./use-billing-words.ts";

export function PaymentHistory({ payments }: Pick<Overview, "payments">) {
  const { t, money, date } = useBillingWords();
  const [post, call] = [usePost(), useBillingCall()];
  // Paddle's address lasts an hour, so it is asked for on the tap. It serves a download.
  const fetchInvoice = (transactionId: string) =>
    call.run(async () =>
      location.assign((await post("invoice", invoiceSchema, { transactionId })).url),
    );

  return (
    <Fold title={t("subscription.history")} className="border-t pt-1">
      {call.failure && <Notice tone="error">{call.failure}</Notice>}
      <ul aria-label={t("subscription.history")} className="divide-y">
        {payments.map(({ transactionId, at, amount, currency, state, hasInvoice }) => (
          <li key={transactionId} className="flex items-center gap-2 py-1.5">
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
              <span className="basis-full sm:flex-1">{date(at)}</span>{" "}
              <span className="font-semibold tabular-nums sm:order-last sm:min-w-24 sm:text-right">
                {money(amount, currency)}
              </span>{" "}
              <Badge
                tone={state === "completed" ? "good" : state === "past_due" ? "warm" : "plain"}
              >
                {t(`subscription.payments.${state}`)}
              </Badge>
            </div>
            {hasInvoice ? (
              <IconButton
                icon={Download}
                label={t("subscription.invoiceOf", { date: date(at) })}
                aria-disabled={call.isBusy}
                onClick={() => fetchInvoice(transactionId)}
              />
            ) : (
              <span className="size-11 flex-none" />
            )}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
