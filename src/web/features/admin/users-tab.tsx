import { LifeBuoy, Pencil, Trash2 } from "lucide-react";
import { type ListedUser, listUsers } from "#core/admin/users.ts";
import { Badge } from "#web/ui/badge.tsx";
import { DeleteUserDialog } from "./delete-user-dialog.tsx";
import { DialogButton } from "./dialog-button.tsx";
import { EditUserDialog } from "./edit-user-dialog.tsx";
import { PagedTable } from "./paged-table.tsx";
import { SupportDialog } from "./support-dialog.tsx";
import { Long, Unbroken } from "./table.tsx";
import { useWords } from "./use-words.ts";

export function UsersTab() {
  const { t, date } = useWords();

  const address = ({ email, exportRequestedAt, deletionRequestedAt }: ListedUser) => (
    <div className="flex flex-wrap gap-x-2 gap-y-1">
      <Long>{email}</Long>
      {exportRequestedAt !== null && <Badge tone="plain">{t("admin.users.exportRequested")}</Badge>}
      {deletionRequestedAt !== null && (
        <Badge tone="warm">{t("admin.users.deletionRequested")}</Badge>
      )}
    </div>
  );
  return (
    <PagedTable
      label={t("admin.users.title")}
      source={listUsers}
      table="users"
      searchHint={t("admin.users.search")}
      empty={t("admin.users.none")}
      failed={t("admin.users.failed")}
      keyOf={({ id }) => id}
      columns={[
        [t("admin.email"), address],
        [
          t("admin.users.name"),
          (user) => <Long>{`${user.firstName} ${user.lastName}`.trim() || user.username}</Long>,
        ],
        [t("admin.users.created"), (user) => <Unbroken>{date(user.createdAt)}</Unbroken>],
        [
          t("admin.users.lastLogin"),
          (user) => <Unbroken>{date(user.lastSignInAt, t("admin.never"))}</Unbroken>,
        ],
        [
          t("admin.tabs.roles"),
          ({ role }) => (
            <Badge tone={role === "member" ? "plain" : "good"}>
              {t(`admin.roles.names.${role}`)}
            </Badge>
          ),
        ],
      ]}
      actions={(user) => (
        <>
          <DialogButton icon={LifeBuoy} label={t("admin.support.title")} isNamedOnPhone>
            {(close) => <SupportDialog user={user} onClose={close} />}
          </DialogButton>
          <DialogButton icon={Pencil} label={t("admin.edit")}>
            {(close) => <EditUserDialog user={user} onClose={close} />}
          </DialogButton>
          <DialogButton icon={Trash2} label={t("admin.delete")}>
            {(close) => <DeleteUserDialog user={user} onClose={close} />}
          </DialogButton>
        </>
      )}
    />
  );
}
