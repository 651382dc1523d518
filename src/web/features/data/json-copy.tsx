import { useState } from "react";
import { MAX_COPY_BYTES, writeCopy } from "#core/records/copy-file.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readWhole } from "#web/store/stored-records.ts";
import { Button } from "#web/ui/button.tsx";
import { download } from "#web/ui/download.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useCall } from "#web/ui/use-form.ts";

export function JsonCopy() {
  const { t } = useTexts();
  const { account, today } = useMember();
  const { db } = account;
  const { run, isBusy, failure } = useCall();
  const [isTooLarge, setTooLarge] = useState(false);

  async function save() {
    const records = await readWhole(db, await db.records.toCollection().primaryKeys());
    const copy = writeCopy([...records.values()], new Date().toISOString());
    const file = new Blob([copy], { type: "application/json" });
    setTooLarge(file.size > MAX_COPY_BYTES);
    download(`dagbok-${today}.json`, file);
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-3 border-t pt-3">
        <p className="flex-1 basis-56 text-sm text-soft">{t("exporting.copyHelp")}</p>
        <Button look="quiet" aria-disabled={isBusy} className="-mx-3" onClick={() => run(save)}>
          {t("data.download")}
        </Button>
      </div>
      {isBusy && <Notice tone="good">{t("common.working")}</Notice>}
      {isTooLarge && <Notice tone="warm">{t("exporting.copyTooLarge")}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
    </>
  );
}
