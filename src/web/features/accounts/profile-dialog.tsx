import { namesSchema } from "#core/accounts/credentials.ts";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { checkWith } from "./check-credentials.ts";
import { NameFields } from "./credential-fields.tsx";
import { describeFailureOf } from "./describe-failure.ts";

export function ProfileDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTexts();
  const { viewer } = useMember();
  const state = useForm(
    checkWith(namesSchema),
    async (body) => {
      await callApi(SECURITY_PATHS.profile, { body, account: viewer.id });
      await refreshSession();
      onClose();
    },
    describeFailureOf("profile"),
  );
  return (
    <Dialog title={t("security.profile.edit")} onClose={onClose}>
      <form {...state.form} className="space-y-4">
        <NameFields problems={state.problems} known={viewer} />
        <Submit of={state}>{t("security.save")}</Submit>
      </form>
    </Dialog>
  );
}
