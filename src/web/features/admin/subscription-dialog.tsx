import { useState } from "react";
import {
  changeSubscription,
  type ListedPayment,
  type ListedSubscription,
  type SubscriptionChange,
} from "#core/admin/billing.ts";
import { endsAtOnce } from "#core/billing/duties.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { DayField } from "#web/ui/day-field.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { NumberField, SelectField } from "#web/ui/record-fields.tsx";
import { ActionDialog } from "./action-dialog.tsx";
import { type Read, usePost } from "./calls.ts";
import { Loaded } from "./loaded.tsx";
import { isRefundable, useLastPayment, WhatIsRefunded } from "./refundable.tsx";
import { Id } from "./table.tsx";

type Name = SubscriptionChange["action"];

function changesFor({ status, scheduledAction, discountId }: ListedSubscription): Name[] {
  const isCharging = status === "active" || status === "trialing";
  const applies: [Name, boolean][] = [
    ["resume", status === "paused" || scheduledAction !== null],
    ["cancel", status !== "canceled"],
    ["pause", isCharging && !scheduledAction],
    ["add-discount", isCharging],
    ["remove-discount", isCharging && discountId !== null],
    ["refund", true],
  ];
  return applies.flatMap(([name, isSo]) => (isSo ? name : []));
}

function LastPayment(read: Read<ListedPayment | null>) {
  const { t } = useTexts();
  return (
    <Loaded read={read} failed={t("admin.fetchFailed")}>
      {(payment) =>
        payment && isRefundable(payment) ? (
          <WhatIsRefunded payment={payment} />
        ) : (
          <p>
            {t(`admin.errors.${payment?.isRefundPending ? "refund-pending" : "nothing-to-refund"}`)}
          </p>
        )
      }
    </Loaded>
  );
}

export function SubscriptionDialog({
  subscription,
  onClose,
}: {
  subscription: ListedSubscription;
  onClose: () => void;
}) {
  const { t } = useTexts();
  const post = usePost();
  const names = changesFor(subscription);
  const [action, setAction] = useState(names[0] ?? "refund");
  const [atOnce, setAtOnce] = useState(false);
  const [resumeOn, setResumeOn] = useState<Day>();
  const [percentage, setPercentage] = useState<number | undefined>(10);
  const cannotWait = endsAtOnce(subscription);
  const endsNow = action === "cancel" && (atOnce || cannotWait);
  const last = useLastPayment(subscription.id);
  const transactionId = last.value?.id;
  const choices = {
    subscriptionId: subscription.id,
    action,
    atOnce,
    resumeOn,
    percentage,
    transactionId,
  };

  return (
    <ActionDialog
      title={t("admin.billing.manage")}
      confirm={t(`admin.billing.changes.${action}.title`)}
      dismiss={t("common.back")}
      look={endsNow || action === "refund" ? "danger" : "primary"}
      isDisabled={action === "refund" && !(last.value && isRefundable(last.value))}
      problem={action === "add-discount" && !percentage && t("admin.codes.problems.percentage")}
      run={() => post(changeSubscription, changeSubscription.input.parse(choices))}
      done={t(`admin.billing.changes.${action}.done`)}
      failed={t("admin.failed")}
      onClose={onClose}
    >
      <p className="font-semibold">
        {subscription.email}
        <Id>{subscription.id}</Id>
      </p>
      <SelectField
        label={t("admin.audit.action")}
        options={names}
        labelOf={(name) => t(`admin.billing.changes.${name}.title`)}
        value={action}
        onChange={setAction}
      />
      {action === "refund" ? (
        <LastPayment {...last} />
      ) : (
        <p className="text-soft">
          {t(endsNow ? "admin.billing.endsNow" : `admin.billing.changes.${action}.help`)}
        </p>
      )}
      {action === "cancel" && !cannotWait && (
        <Checkbox checked={atOnce} onChange={({ target }) => setAtOnce(target.checked)}>
          {t("admin.billing.atOnce")}
        </Checkbox>
      )}
      {action === "pause" && (
        <DayField
          label={t("admin.billing.resumeOn")}
          value={resumeOn}
          onChange={setResumeOn}
          onClear={() => setResumeOn(undefined)}
        />
      )}
      {action === "add-discount" && (
        <NumberField
          label={t("admin.codes.percentage")}
          max={100}
          value={percentage}
          onChange={setPercentage}
          onClear={() => setPercentage(undefined)}
        />
      )}
    </ActionDialog>
  );
}
