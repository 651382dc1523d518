import { deleteUser } from "#core/admin/users.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { showToast } from "#web/ui/toasts.ts";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost } from "./calls.ts";
import type { UserDialogProps } from "./edit-user-dialog.tsx";

export function DeleteUserDialog({ user, onClose }: UserDialogProps) {
  const { t } = useTexts();
  const post = usePost();

  async function run(): Promise<void> {
    const {
      subscriptionsEnded: count,
      subscriptionsWaiting,
      areFilesLeft,
    } = await post(deleteUser, { userId: user.id });
    const ids = subscriptionsWaiting.join(", ");
    if (ids) showToast({ text: t("admin.users.deletedButBilled", { ids }), durationMs: 10_000 });
    if (areFilesLeft) showToast({ text: t("admin.users.deletedButFiles"), durationMs: 8000 });
    if (ids || areFilesLeft) return;
    const detail = count > 0 ? t("admin.users.subscriptionsEnded", { count }) : undefined;
    showToast({ text: t("admin.users.deleted"), detail, durationMs: 5000 });
  }

  return (
    <ActionDialog
      title={t("admin.users.delete")}
      look="danger"
      run={run}
      failed={t("admin.users.deleteFailed")}
      onClose={onClose}
    >
      <p className="font-semibold">{user.email}</p>
      <p>{t("admin.users.deleteWarning")}</p>
    </ActionDialog>
  );
}
