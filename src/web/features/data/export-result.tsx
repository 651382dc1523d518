import { Download } from "lucide-react";
import { useState } from "react";
import { describeSize } from "#web/i18n/describe-size.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { download } from "#web/ui/download.ts";
import { Notice } from "#web/ui/notice.tsx";
import type { ExportResult } from "./use-export.ts";

const PAGE_SIZE = 10;

function MissingFiles({ missing }: Pick<ExportResult, "missing">) {
  const { t } = useTexts();
  const [shown, setShown] = useState(PAGE_SIZE);
  const heading = t("exporting.missing", { count: missing.length });
  return (
    <>
      <Notice tone="warm">{heading}</Notice>
      <ul aria-label={heading} className="divide-y">
        {missing.slice(0, shown).map(({ id, name, problem }) => (
          <li key={id} className="py-2">
            <p className="font-semibold wrap-anywhere">{name || t("attachments.unnamed")}</p>
            <p className="text-sm text-soft">{t(`exporting.why.${problem}`)}</p>
          </li>
        ))}
      </ul>
      {missing.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("common.showMore")}</Button>
      )}
    </>
  );
}

/** Each zip keeps a button, since a browser may block a download that no tap started. */
export function ExportDone({ zips, missing }: ExportResult) {
  const { t, format } = useTexts();
  return (
    <>
      <Notice tone="good">
        {t("exporting.done")} {zips.length > 1 && t("exporting.several")}
      </Notice>
      {missing.length > 0 && <MissingFiles missing={missing} />}
      {zips.map(({ name, blob }, index) => (
        <Button
          key={name}
          icon={Download}
          className="max-sm:w-full sm:mr-2"
          onClick={() => download(name, blob)}
        >
          {t(zips.length > 1 ? "exporting.savePart" : "exporting.save", {
            number: index + 1,
            total: zips.length,
            size: describeSize(blob.size, format),
          })}
        </Button>
      ))}
    </>
  );
}
