import { BellIcon } from "lucide-react";
import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { IconButton } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";

/** No kind of record has a reminder in this version, so none can be due. */
export function Bell() {
  const { t } = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={BellIcon} label={t("shell.reminders")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("shell.reminders")} onClose={() => setOpen(false)}>
          <p className="text-soft">{t("shell.noReminders")}</p>
        </Dialog>
      )}
    </>
  );
}
