import { UserPlus } from "lucide-react";
import { useState } from "react";
import { emailSchema } from "#core/accounts/credentials.ts";
import { addAdmin, listRoles, removeAdmin } from "#core/admin/users.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost, useRead } from "./calls.ts";
import { DialogButton } from "./dialog-button.tsx";
import { ExportButton } from "./export-button.tsx";
import { Loaded, Nothing } from "./loaded.tsx";
import { Long, Table } from "./table.tsx";
import { useAction } from "./use-action.ts";
import { useWords } from "./use-words.ts";

function AddAdminDialog({ onClose }: { onClose: () => void }) {
  const { t } = useWords();
  const post = usePost();
  const [email, setEmail] = useState("");
  return (
    <ActionDialog
      title={t("admin.roles.addRole")}
      problem={!emailSchema.safeParse(email).success && t("admin.invalidEmail")}
      run={() => post(addAdmin, { email })}
      done={t("admin.roles.added")}
      failed={t("admin.roles.addFailed")}
      onClose={onClose}
    >
      <TextField
        data-first-focus
        type="email"
        autoComplete="off"
        label={t("admin.roles.userEmail")}
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
    </ActionDialog>
  );
}

export function RolesTab() {
  const { t, date } = useWords();
  const read = useRead(listRoles, {});
  const post = usePost();
  const { act } = useAction();
  const remove = (userId: string) =>
    act({
      run: () => post(removeAdmin, { userId }),
      done: t("admin.roles.removed"),
      failed: t("admin.roles.removeFailed"),
    });

  return (
    <Card title={t("admin.roles.title")}>
      <div className="mb-3 flex flex-wrap justify-between gap-2">
        <DialogButton icon={UserPlus} look="primary" label={t("admin.roles.add")}>
          {(close) => <AddAdminDialog onClose={close} />}
        </DialogButton>
        <ExportButton table="roles" />
      </div>
      <Loaded read={read} failed={t("admin.roles.failed")}>
        {(rows) =>
          rows.length === 0 ? (
            <Nothing>{t("admin.roles.none")}</Nothing>
          ) : (
            <Table
              label={t("admin.roles.title")}
              rows={rows}
              keyOf={({ userId }) => userId}
              columns={[
                [t("admin.user"), ({ name }) => <Long>{name}</Long>],
                [t("admin.email"), ({ email }) => <Long>{email}</Long>],
                [t("admin.roles.role"), ({ role }) => t(`admin.roles.names.${role}`)],
                [t("admin.roles.assignedOn"), ({ assignedAt }) => date(assignedAt)],
              ]}
              actions={({ userId, role }) =>
                role === "admin" && (
                  <Button look="quiet" onClick={() => remove(userId)}>
                    {t("admin.roles.remove")}
                  </Button>
                )
              }
            />
          )
        }
      </Loaded>
    </Card>
  );
}
