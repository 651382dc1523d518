import { Download } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { DialogActions } from "#web/ui/dialog.tsx";
import { download } from "#web/ui/download.ts";

export function BackupCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const { t } = useTexts();
  const { email } = useMember().viewer;
  const title = t("security.twoFactor.codes");

  function save(): void {
    const text = [`${title}: ${location.host}, ${email}`, "", ...codes, ""].join("\n");
    download("dagbok-backup-codes.txt", new Blob([text], { type: "text/plain" }));
  }
  return (
    <>
      <p>{t("security.twoFactor.keepCodes")}</p>
      <ul
        aria-label={title}
        className="grid grid-cols-2 gap-y-1.5 rounded-control bg-page p-3 text-center font-mono"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <DialogActions>
        <Button onClick={onDone}>{t("common.done")}</Button>
        <Button look="primary" icon={Download} autoFocus onClick={save}>
          {t("security.twoFactor.download")}
        </Button>
      </DialogActions>
    </>
  );
}
