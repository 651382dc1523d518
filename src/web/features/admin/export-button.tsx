import { Download } from "lucide-react";
import { type CsvTable, exportTable } from "#core/admin/users.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApiForBytes } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { download } from "#web/ui/download.ts";
import { useAction } from "./use-action.ts";

export function ExportButton(body: { table: CsvTable; search?: string }) {
  const { t } = useTexts();
  const { viewer, today } = useMember();
  const { act, isBusy } = useAction();

  async function run(): Promise<void> {
    const bytes = await callApiForBytes(exportTable.path, { body, account: viewer.id });
    download(
      `dagbok-${body.table}-${today}.csv`,
      new Blob([new Uint8Array(bytes)], { type: "text/csv" }),
    );
  }
  return (
    <Button
      icon={Download}
      look="quiet"
      aria-disabled={isBusy}
      onClick={() => act({ run, failed: t("admin.exportFailed") })}
    >
      {t("admin.export")}
    </Button>
  );
}
