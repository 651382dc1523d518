import { useState } from "react";
import type * as z from "zod/mini";
import {
  extendTrial,
  type readSupport,
  refundAndCancel,
  resendVerification,
  resetTwoFactor,
} from "#core/admin/users.ts";
import { Notice } from "#web/ui/notice.tsx";
import { SelectField } from "#web/ui/record-fields.tsx";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost } from "./calls.ts";
import { DialogButton } from "./dialog-button.tsx";
import { useWords } from "./use-words.ts";

export type Support = z.output<typeof readSupport.answer>;

const EXTENSIONS = [7, 15, 30, 60, 90, 180];
/** Access for these reasons has no end, so a trial would add nothing. */
const LASTING: unknown[] = ["admin", "lifetime", "early"];

interface Props {
  name: "extend" | "resend" | "reset" | "refund";
  support: Support;
  onDone: (text: string) => void;
  onClose: () => void;
}

function SupportAction({ name, support, onDone, onClose }: Props) {
  const { t, date, money } = useWords();
  const post = usePost();
  const [days, setDays] = useState(15);
  // What the admin has read is what is sent, also on a second try.
  const [refundable] = useState(support.refundable);
  const userId = support.viewer.id;
  const runs = {
    extend: () => post(extendTrial, { userId, days }),
    resend: () => post(resendVerification, { userId }),
    reset: () => post(resetTwoFactor, { userId }),
    refund: () =>
      post(refundAndCancel, { userId, transactionId: refundable?.transactionId ?? null }),
  };
  return (
    <ActionDialog
      title={t(`admin.support.${name}.title`)}
      dismiss={t("common.back")}
      look={name === "refund" || name === "reset" ? "danger" : "primary"}
      run={() => runs[name]().then(() => onDone(t(`admin.support.${name}.done`)))}
      failed={t("admin.failed")}
      onClose={onClose}
    >
      <p className="font-semibold">{support.viewer.email}</p>
      {name === "refund" && (
        <p className="font-semibold">
          {refundable
            ? t("admin.support.refund.payment", {
                amount: money(refundable),
                date: date(refundable.at),
              })
            : t("admin.support.refund.noPayment")}
        </p>
      )}
      <p>{t(`admin.support.${name}.help`)}</p>
      {name === "extend" && (
        <SelectField
          label={t("admin.support.extendBy")}
          options={EXTENSIONS}
          labelOf={(count) => t("admin.days", { count })}
          value={days}
          onChange={setDays}
        />
      )}
    </ActionDialog>
  );
}

export function SupportActions(support: Support) {
  const { t } = useWords();
  const { viewer, billing, refundable, hasSecondFactor } = support;
  // A toast would lie behind the dialog that these are in.
  const [result, setResult] = useState<string>();
  const offers = [
    ["extend", !LASTING.includes(viewer.access?.reason)],
    ["resend", !viewer.emailVerified],
    ["reset", hasSecondFactor],
    ["refund", billing.subscription !== null || refundable !== null],
  ] as const;
  return (
    <div className="grid gap-2">
      {result && <Notice tone="good">{result}</Notice>}
      {offers.map(([name, isOffered]) => (
        <DialogButton key={name} label={t(`admin.support.${name}.title`)} isOffered={isOffered}>
          {(close) => (
            <SupportAction name={name} support={support} onDone={setResult} onClose={close} />
          )}
        </DialogButton>
      ))}
    </div>
  );
}
