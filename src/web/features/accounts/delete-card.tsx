import { Trash2 } from "lucide-react";
import { useState } from "react";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { forgetAccount } from "#web/store/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { type Checked, useForm } from "#web/ui/use-form.ts";
import { SignInAgainDialog, useSensitiveCall } from "./sensitive.tsx";

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTexts();
  const { id, email } = useMember().viewer;
  const call = useSensitiveCall();

  const check = ({ typed }: Record<string, unknown>): Checked<object, string> =>
    String(typed).trim().toLowerCase() === email
      ? { values: { eraseEverything: true } }
      : { problems: { typed: t("security.delete.wrongEmail") } };
  const state = useForm(check, async (body) => {
    await call(SECURITY_PATHS.deleteAccount, body);
    await forgetAccount(id);
  });

  return (
    <Dialog title={t("security.delete.question")} onClose={onClose}>
      <form {...state.form} className="space-y-4">
        <p>{t("security.delete.warning")}</p>
        <p>{t("subscription.onDeletion")}</p>
        <p className="text-soft">{t("security.delete.backups")}</p>
        <TextField
          name="typed"
          type="email"
          autoComplete="off"
          label={t("security.delete.typeEmail")}
          hint={email}
          error={state.problems.typed}
        />
        <Submit of={state} look="danger">
          {t("security.delete.confirm")}
        </Submit>
        <Button className="w-full" data-first-focus onClick={onClose}>
          {t("security.delete.keep")}
        </Button>
      </form>
    </Dialog>
  );
}

export function DeleteAccountCard() {
  const { t } = useTexts();
  const [isAsking, setAsking] = useState(false);
  return (
    <Card title={t("security.delete.title")} className="space-y-3">
      <p className="text-soft">{t("security.delete.lead")}</p>
      <Button look="danger" icon={Trash2} className="max-sm:w-full" onClick={() => setAsking(true)}>
        {t("security.delete.open")}
      </Button>
      {isAsking && <DeleteDialog onClose={() => setAsking(false)} />}
      <SignInAgainDialog />
    </Card>
  );
}
