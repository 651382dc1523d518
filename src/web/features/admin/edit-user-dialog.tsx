import { useState } from "react";
import type * as z from "zod/mini";
import { MAX_NAME_LENGTH } from "#core/accounts/credentials.ts";
import { editUser, type ListedUser } from "#core/admin/users.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost } from "./calls.ts";
import { ReadOnlyField } from "./read-only-field.tsx";

type Edit = Omit<z.output<typeof editUser.input>, "userId">;

const NAMES = ["firstName", "lastName", "username"] as const;
const CONSENTS = ["marketing", "analytics", "cookies"] as const;

export interface UserDialogProps {
  user: ListedUser;
  onClose: () => void;
}

export function EditUserDialog({ user, onClose }: UserDialogProps) {
  const { t } = useTexts();
  const post = usePost();
  const [edit, setEdit] = useState<Edit>({});
  const change = (more: Edit) => setEdit({ ...edit, ...more });
  const isDeletionRequested = edit.requestsDeletion ?? user.deletionRequestedAt !== null;

  async function save(): Promise<void> {
    await post(editUser, { ...edit, userId: user.id });
    if (edit.requestsExport) showToast({ text: t("admin.users.exportRegistered") });
    if (edit.requestsDeletion) showToast({ text: t("admin.users.deletionRegistered") });
  }

  return (
    <ActionDialog
      title={t("admin.users.edit")}
      confirm={t("admin.save")}
      busy={t("admin.saving")}
      run={save}
      done={t("admin.users.updated")}
      failed={t("admin.users.updateFailed")}
      onClose={onClose}
    >
      <ReadOnlyField label={t("admin.email")} value={user.email} />
      <div className="grid gap-3 sm:grid-cols-2 sm:*:last:col-span-2">
        {NAMES.map((name) => (
          <TextField
            key={name}
            label={t(`admin.users.${name}`)}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            value={edit[name] ?? user[name]}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        ))}
      </div>
      <Checkbox
        role="switch"
        checked={edit.admin ?? user.role !== "member"}
        disabled={user.role === "owner"}
        onChange={({ target }) => change({ admin: target.checked })}
      >
        {t("admin.users.adminAccess")}
      </Checkbox>
      <fieldset>
        <legend className="text-sm font-semibold">{t("admin.users.privacy")}</legend>
        {CONSENTS.map((name) => (
          <Checkbox
            key={name}
            checked={edit.privacy?.[name] ?? user.privacy[name]}
            onChange={({ target }) =>
              change({ privacy: { ...edit.privacy, [name]: target.checked } })
            }
          >
            {t(`admin.users.consents.${name}`)}
          </Checkbox>
        ))}
      </fieldset>
      <div className="grid gap-2">
        <Button disabled={edit.requestsExport} onClick={() => change({ requestsExport: true })}>
          {t("admin.users.processExport")}
        </Button>
        <Button disabled={isDeletionRequested} onClick={() => change({ requestsDeletion: true })}>
          {t("admin.users.processDeletion")}
        </Button>
        {isDeletionRequested && (
          <Button look="quiet" onClick={() => change({ requestsDeletion: false })}>
            {t("admin.users.withdrawDeletion")}
          </Button>
        )}
        <p className="text-sm text-soft">{t("admin.users.requestsHelp")}</p>
      </div>
    </ActionDialog>
  );
}
