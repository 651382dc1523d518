import { Settings2, Undo2 } from "lucide-react";
import {
  type ListedPayment,
  listPayments,
  listSubscriptions,
  refundPayment,
} from "#core/admin/billing.ts";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost } from "./calls.ts";
import { DialogButton } from "./dialog-button.tsx";
import { PagedTable } from "./paged-table.tsx";
import { isRefundable, WhatIsRefunded } from "./refundable.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { SubscriptionDialog } from "./subscription-dialog.tsx";
import { Id, Long, Unbroken } from "./table.tsx";
import { useWords } from "./use-words.ts";

function Buyer({ email, userId }: Pick<ListedPayment, "email" | "userId">) {
  const { t } = useWords();
  return (
    <>
      <Long>{email ?? t("admin.billing.noAccount")}</Long>
      <Id>{userId}</Id>
    </>
  );
}

export function SubscriptionsTable() {
  const { t, date, money, plan } = useWords();
  return (
    <PagedTable
      label={t("admin.billing.views.subscriptions")}
      source={listSubscriptions}
      table="subscriptions"
      searchHint={t("admin.billing.search")}
      empty={t("admin.billing.noSubscriptions")}
      failed={t("admin.fetchFailed")}
      keyOf={({ id }) => id}
      columns={[
        [t("admin.user"), (row) => <Buyer {...row} />],
        [
          t("admin.billing.plan"),
          (row) => (
            <>
              {plan(row.plan)}, {money(row)}
              {row.discountId && (
                <p className="text-soft">
                  {row.discountPercentage
                    ? t("admin.billing.percentOff", { percent: row.discountPercentage })
                    : t("admin.codes.types.discount")}
                </p>
              )}
            </>
          ),
        ],
        [
          t("admin.status"),
          (row) => <StatusBadge status={row.status} scheduled={row.scheduledAction} />,
        ],
        [t("admin.startDate"), ({ startsAt }) => <Unbroken>{date(startsAt)}</Unbroken>],
        [t("admin.endDate"), ({ endsAt }) => <Unbroken>{date(endsAt)}</Unbroken>],
      ]}
      actions={(subscription) => (
        <DialogButton icon={Settings2} label={t("admin.billing.manage")} isNamedOnPhone>
          {(close) => <SubscriptionDialog subscription={subscription} onClose={close} />}
        </DialogButton>
      )}
    />
  );
}

function RefundButton(payment: ListedPayment) {
  const { id, email } = payment;
  const { t } = useWords();
  const post = usePost();
  const title = t("admin.billing.changes.refund.title");
  return (
    <DialogButton icon={Undo2} label={title} isOffered={isRefundable(payment)} isNamedOnPhone>
      {(close) => (
        <ActionDialog
          title={title}
          look="danger"
          run={() => post(refundPayment, { transactionId: id })}
          done={t("admin.billing.changes.refund.done")}
          failed={t("admin.failed")}
          onClose={close}
        >
          <p className="font-semibold">
            {email}
            <Id>{id}</Id>
          </p>
          <WhatIsRefunded payment={payment} />
        </ActionDialog>
      )}
    </DialogButton>
  );
}

export function TransactionsTable() {
  const { t, date, money } = useWords();
  return (
    <PagedTable
      label={t("admin.billing.views.transactions")}
      source={listPayments}
      table="transactions"
      searchHint={t("admin.billing.search")}
      empty={t("admin.billing.noTransactions")}
      failed={t("admin.fetchFailed")}
      keyOf={({ id }) => id}
      columns={[
        [t("admin.user"), (row) => <Buyer {...row} />],
        [
          t("admin.billing.amount"),
          (row) => (
            <>
              {money(row)}
              {row.returned > 0 && (
                <p className="text-warm">
                  {t("admin.billing.returned", { amount: money({ ...row, amount: row.returned }) })}
                </p>
              )}
              {row.isRefundPending && (
                <p className="text-warm">{t("subscription.payments.refund_pending")}</p>
              )}
            </>
          ),
        ],
        [t("admin.status"), ({ status }) => <StatusBadge status={status} />],
        [
          t("admin.billing.subscriptionId"),
          ({ subscriptionId }) => <Id>{subscriptionId ?? "–"}</Id>,
        ],
        [t("admin.date"), ({ at }) => <Unbroken>{date(at)}</Unbroken>],
      ]}
      actions={(row) => <RefundButton {...row} />}
    />
  );
}
