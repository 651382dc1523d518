import { FolderArchive } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Working } from "#web/ui/working.tsx";
import { ExportDone } from "./export-result.tsx";
import { JsonCopy } from "./json-copy.tsx";
import { useExport } from "./use-export.ts";

export function ExportCard() {
  const { t } = useTexts();
  const { state, start } = useExport();
  const isFetching = (useProgress() ?? 1) < 1;
  return (
    <Card title={t("exporting.title")} className="space-y-3">
      <p className="text-soft">{t("exporting.help")}</p>
      {isFetching && <Notice tone="warm">{t("data.stillFetching")}</Notice>}
      {state.step === "cancelled" && <Notice tone="good">{t("exporting.cancelled")}</Notice>}
      {state.step === "failed" && <Notice tone="error">{t("exporting.failed")}</Notice>}
      {state.step === "done" && <ExportDone {...state} />}
      {state.step === "working" ? (
        <Working label={t("exporting.working")} share={state.share} onCancel={state.cancel} />
      ) : (
        <Button icon={FolderArchive} className="max-sm:w-full" onClick={start}>
          {t(state.step === "done" ? "exporting.again" : "exporting.start")}
        </Button>
      )}
      <JsonCopy />
    </Card>
  );
}
