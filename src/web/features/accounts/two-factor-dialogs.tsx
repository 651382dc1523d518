import { useState } from "react";
import * as z from "zod/mini";
import { passwordSchema, twoFactorCodeSchema } from "#core/accounts/credentials.ts";
import {
  backupCodesSchema,
  SECURITY_PATHS,
  twoFactorStartSchema,
} from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { refreshSession } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { BackupCodes } from "./backup-codes.tsx";
import { checkWith } from "./check-credentials.ts";
import { CodeField, PasswordField } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";
import { QrCode } from "./qr-code.tsx";
import { useSensitiveCall } from "./sensitive.tsx";

interface Props {
  hasPassword: boolean;
  onClose: () => void;
}

const checkPassword = checkWith(z.object({ password: z.optional(passwordSchema) }));
const checkCode = checkWith(z.object({ code: twoFactorCodeSchema }));

function PasswordStep(props: {
  lead: string;
  path: string;
  hasPassword: boolean;
  onAnswer: (answer: unknown) => void;
}) {
  const { t } = useTexts();
  const call = useSensitiveCall();
  const state = useForm(
    checkPassword,
    async (body) => props.onAnswer(await call(props.path, body, body.password)),
    describeFailureOf("twoFactor"),
  );
  return (
    <form {...state.form} className="space-y-4">
      <p className="text-soft">{props.lead}</p>
      {props.hasPassword && <PasswordField problems={state.problems} />}
      <Submit of={state}>{t("common.continue")}</Submit>
    </form>
  );
}

function ScanStep({ address, onConfirmed }: { address: string; onConfirmed: () => void }) {
  const { t } = useTexts();
  const call = useSensitiveCall();
  const state = useForm(
    checkCode,
    async (body) => {
      await call(SECURITY_PATHS.finishTwoFactor, body);
      onConfirmed();
      await refreshSession();
    },
    describeFailureOf("twoFactor"),
  );
  const key = new URL(address).searchParams.get("secret") ?? "";

  return (
    <form {...state.form} className="space-y-4">
      <p className="text-soft">{t("security.twoFactor.scan")}</p>
      <QrCode text={address} label={t("security.twoFactor.qrCode")} />
      <a href={address} className={buttonClass("secondary", "w-full pointer-fine:hidden")}>
        {t("security.twoFactor.openApp")}
      </a>
      <div className="text-sm">
        <p className="text-soft">{t("security.twoFactor.key")}</p>
        <code className="select-all">{key.replace(/.{4}(?!$)/g, "$& ")}</code>
      </div>
      <CodeField way="app" problems={state.problems} />
      <Submit of={state}>{t("security.twoFactor.turnOn")}</Submit>
    </form>
  );
}

export function SetUpDialog({ hasPassword, onClose }: Props) {
  const { t } = useTexts();
  const [started, setStarted] = useState<z.infer<typeof twoFactorStartSchema>>();
  const [isOn, setOn] = useState(false);
  return (
    <Dialog
      title={t(isOn ? "security.twoFactor.isOn" : "security.twoFactor.setUp")}
      onClose={onClose}
    >
      {!started && (
        <PasswordStep
          lead={t("security.twoFactor.youNeed")}
          path={SECURITY_PATHS.startTwoFactor}
          hasPassword={hasPassword}
          onAnswer={(answer) => setStarted(twoFactorStartSchema.parse(answer))}
        />
      )}
      {started && !isOn && <ScanStep address={started.totpURI} onConfirmed={() => setOn(true)} />}
      {started && isOn && <BackupCodes codes={started.backupCodes} onDone={onClose} />}
    </Dialog>
  );
}

export function NewCodesDialog({ hasPassword, onClose }: Props) {
  const { t } = useTexts();
  const [codes, setCodes] = useState<string[]>();
  function show(answer: unknown): void {
    setCodes(backupCodesSchema.parse(answer).backupCodes);
    void refreshSession();
  }
  return (
    <Dialog title={t("security.twoFactor.newCodes")} onClose={onClose}>
      {codes ? (
        <BackupCodes codes={codes} onDone={onClose} />
      ) : (
        <PasswordStep
          lead={t("security.twoFactor.oldCodesEnd")}
          path={SECURITY_PATHS.newBackupCodes}
          hasPassword={hasPassword}
          onAnswer={show}
        />
      )}
    </Dialog>
  );
}
