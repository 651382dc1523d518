import { useState } from "react";
import type * as z from "zod/mini";
import {
  extendTrial,
  type readSupport,
  refundAndCancel,
  resendVerification,
  resetTwoFactor,
} from "#core/admin/users.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { SelectField } from "#web/ui/record-fields.tsx";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost } from "./calls.ts";
import { DialogButton } from "./dialog-button.tsx";

const EXTENSIONS = [7, 15, 30, 60, 90, 180];

export function SupportActions({
  viewer,
  billing,
  hasSecondFactor,
}: z.output<typeof readSupport.answer>) {
  const { t } = useTexts();
  const post = usePost();
  const [days, setDays] = useState(15);
  const userId = viewer.id;
  const actions = [
    { name: "extend", applies: true, run: () => post(extendTrial, { userId, days }) },
    {
      name: "resend",
      applies: !viewer.emailVerified,
      run: () => post(resendVerification, { userId }),
    },
    { name: "reset", applies: hasSecondFactor, run: () => post(resetTwoFactor, { userId }) },
    {
      name: "refund",
      applies: billing.subscription || billing.payments.length > 0,
      run: () => post(refundAndCancel, { userId }),
    },
  ] as const;

  return (
    <div className="grid gap-2">
      {actions
        .filter(({ applies }) => applies)
        .map(({ name, run }) => (
          <DialogButton key={name} label={t(`admin.support.${name}.title`)}>
            {(close) => (
              <ActionDialog
                title={t(`admin.support.${name}.title`)}
                dismiss={t("common.back")}
                run={run}
                done={t(`admin.support.${name}.done`)}
                failed={t("admin.failed")}
                onClose={close}
              >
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
            )}
          </DialogButton>
        ))}
    </div>
  );
}
