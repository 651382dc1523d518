import { passwordChangeSchema } from "#core/accounts/credentials.ts";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { refreshSession } from "#web/store/session.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { NewPasswordFields, PasswordField } from "./credential-fields.tsx";
import { useSensitiveCall } from "./sensitive.tsx";

export function PasswordDialog(props: { hasPassword: boolean; onClose: () => void }) {
  const { t } = useTexts();
  const { hasPassword, onClose } = props;
  const call = useSensitiveCall();
  const state = useForm(checkWith(passwordChangeSchema), async (body) => {
    await call(SECURITY_PATHS.changePassword, body, body.currentPassword);
    await refreshSession();
    showToast({ text: t("security.password.saved") });
    onClose();
  });

  return (
    <Dialog title={t(`security.password.${hasPassword ? "change" : "set"}`)} onClose={onClose}>
      <form {...state.form} className="space-y-4">
        <p className="text-soft">{t("security.password.lead")}</p>
        {hasPassword && (
          <PasswordField
            name="currentPassword"
            label={t("security.password.current")}
            problems={state.problems}
          />
        )}
        <NewPasswordFields label={t("account.newPassword")} problems={state.problems} />
        <Submit of={state}>{t("account.savePassword")}</Submit>
      </form>
    </Dialog>
  );
}
