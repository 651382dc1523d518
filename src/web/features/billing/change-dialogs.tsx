import { useEffect, useEffectEvent, useState } from "react";
import type { RecurringPlan } from "#core/billing/plans.ts";
import {
  type Change,
  type Overview,
  PAUSE_MONTHS,
  type Preview,
  previewSchema,
} from "#core/billing/protocol.ts";
import { Choice } from "#web/ui/choice.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useBillingCall, usePost } from "./calls.ts";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { RetryNotice } from "./notices.tsx";
import { useBillingWords } from "./use-billing-words.ts";

export interface ChangeProps {
  subscription: NonNullable<Overview["subscription"]>;
  change: (change: Change) => Promise<void>;
  onClose: () => void;
}

/** Only for one that ends at once. Any other cancellation can be undone, and so is not asked about. */
export function CancelDialog({ change, onClose }: ChangeProps) {
  const { t } = useBillingWords();
  const text = t("subscription.actions.cancel");
  return (
    <ConfirmDialog
      title={text}
      action={text}
      isFinal
      run={() => change({ action: "cancel" })}
      onClose={onClose}
    >
      <p>{t("subscription.cancelAtOnce")}</p>
    </ConfirmDialog>
  );
}

export function ResumeDialog({ subscription: { amount, currency }, change, onClose }: ChangeProps) {
  const { t, money } = useBillingWords();
  const price = money(amount, currency);
  return (
    <ConfirmDialog
      title={t("subscription.actions.resume")}
      action={t("subscription.payAndResume", { price })}
      run={() => change({ action: "resume" })}
      onClose={onClose}
    >
      <p>{t("subscription.resumeHelp", { price })}</p>
    </ConfirmDialog>
  );
}

const LENGTHS = ["1", "3", "open"] as const;

export function PauseDialog({ subscription: { periodEndsAt }, change, onClose }: ChangeProps) {
  const { t, date } = useBillingWords();
  const [length, setLength] = useState<(typeof LENGTHS)[number]>("open");
  const months = PAUSE_MONTHS.find((count) => String(count) === length);
  const text = t("subscription.actions.pause");
  return (
    <ConfirmDialog
      title={text}
      action={text}
      run={() => change({ action: "pause", months })}
      onClose={onClose}
    >
      <p>{t("subscription.pauseHelp", { date: date(periodEndsAt ?? Date.now()) })}</p>
      <Choice
        label={t("subscription.pauseFor")}
        options={LENGTHS}
        labelOf={(option) => t(`subscription.pauseLengths.${option}`)}
        value={length}
        onChange={setLength}
      />
      <p className="text-sm text-soft">
        {t(months ? "subscription.resumesItself" : "subscription.staysPaused")}
      </p>
    </ConfirmDialog>
  );
}

export function PlanDialog(props: ChangeProps & { plan: RecurringPlan }) {
  const { plan, subscription, change, onClose } = props;
  const { t, money, date } = useBillingWords();
  const [post, call] = [usePost(), useBillingCall()];
  const [preview, setPreview] = useState<Preview>();
  const load = () =>
    call.run(async () => setPreview(await post("preview", previewSchema, { plan })));
  const loadOnOpen = useEffectEvent(load);
  useEffect(() => void loadOnOpen(), []);

  const rows =
    preview &&
    ([
      [t("subscription.dueNow"), money(preview.dueNow, preview.currency)],
      [t("subscription.credit"), preview.credit > 0 && money(preview.credit, preview.currency)],
      [
        t("subscription.newPrice"),
        t(`billing.prices.${plan}`, { price: money(preview.recurring, preview.currency) }),
      ],
      [t("subscription.nextCharge"), preview.nextBilledAt && date(preview.nextBilledAt)],
    ] as const);
  return (
    <ConfirmDialog
      title={t(`subscription.switchTo.${plan}`)}
      action={
        preview && t(preview.dueNow > 0 ? "subscription.payAndSwitch" : "subscription.switch")
      }
      run={() => change({ action: "change-plan", plan })}
      onClose={onClose}
    >
      <p>
        {t(
          subscription.status === "trialing"
            ? "subscription.switchInTrial"
            : "subscription.switchHelp",
        )}
      </p>
      {rows && <Facts rows={rows} />}
      {preview && preview.credit > 0 && (
        <Notice tone="warm">{t("subscription.creditStays")}</Notice>
      )}
      {call.failure && <RetryNotice text={call.failure} onRetry={load} />}
      {!rows && !call.failure && <p role="status">{t("common.loading")}</p>}
    </ConfirmDialog>
  );
}
