import { Trash2 } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { ActionDialog } from "./action-dialog.tsx";
import { DialogButton } from "./dialog-button.tsx";
import type { Action } from "./use-action.ts";

export function DeleteButton({ question, ...action }: Action & { question: string }) {
  const { t } = useTexts();
  return (
    <DialogButton icon={Trash2} label={t("admin.delete")}>
      {(close) => (
        <ActionDialog {...action} title={t("admin.delete")} look="danger" onClose={close}>
          <p>{question}</p>
        </ActionDialog>
      )}
    </DialogButton>
  );
}
