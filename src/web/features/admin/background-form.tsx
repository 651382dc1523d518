import { ImagePlus } from "lucide-react";
import { useState } from "react";
import { uploadBackground } from "#core/admin/content.ts";
import { MAX_PICTURE_BYTES, PICTURE_TYPES } from "#core/content/protocol.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { DayField } from "#web/ui/day-field.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PickButton } from "#web/ui/pick-button.tsx";
import { FIELD_GRID } from "#web/ui/record-fields.tsx";
import { refresh } from "./calls.ts";
import { useAction } from "./use-action.ts";

export function BackgroundForm({ onUploaded }: { onUploaded: () => void }) {
  const { t } = useTexts();
  const account = useMember().viewer.id;
  const { act, isBusy } = useAction();
  const [name, setName] = useState("");
  const [startDate, setStartDate] = useState<Day>();
  const [endDate, setEndDate] = useState<Day>();
  const [file, setFile] = useState<File>();
  const season = name.trim() && startDate && endDate ? { name, startDate, endDate } : undefined;

  // The server judges the file by its content. This only spares a hopeless upload.
  const problem =
    (file?.type && !file.type.startsWith("image/") && t("admin.errors.not-picture")) ||
    (file && file.size >= MAX_PICTURE_BYTES && t("admin.backgrounds.tooLarge")) ||
    (startDate && endDate && endDate < startDate && t("admin.backgrounds.endsFirst"));

  async function run(): Promise<void> {
    await callApi(`${uploadBackground.path}?${new URLSearchParams(season)}`, {
      bytes: file,
      account,
    });
    refresh();
    onUploaded();
  }

  return (
    <>
      <div className={`${FIELD_GRID} sm:max-lg:*:first:col-span-2 lg:grid-cols-3`}>
        <TextField
          label={t("admin.backgrounds.name")}
          placeholder={t("admin.backgrounds.example")}
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <DayField label={t("admin.startDate")} value={startDate} onChange={setStartDate} />
        <DayField label={t("admin.endDate")} value={endDate} onChange={setEndDate} />
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <PickButton
          icon={ImagePlus}
          picker={{ accept: PICTURE_TYPES.join() }}
          onFiles={([picked]) => setFile(picked ?? file)}
        >
          {t("admin.backgrounds.pick")}
        </PickButton>
        <p className="min-w-0 text-sm text-soft wrap-anywhere">
          {file?.name ?? t("admin.backgrounds.formats")}
        </p>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Button
          look="primary"
          disabled={!season || !file || Boolean(problem)}
          aria-disabled={isBusy}
          onClick={() =>
            act({
              run,
              done: t("admin.backgrounds.uploaded"),
              failed: t("admin.backgrounds.uploadFailed"),
            })
          }
        >
          {t(isBusy ? "common.working" : "admin.backgrounds.upload")}
        </Button>
        {!(season && file) && (
          <p className="text-sm text-soft">{t("admin.backgrounds.incomplete")}</p>
        )}
      </div>
    </>
  );
}
