import { useState } from "react";
import { attachmentKind, fileSizeOf } from "#core/attachments/attachment.ts";
import { LIMITS } from "#core/records/limits.ts";
import { describeSize } from "#web/i18n/describe-size.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { readItems } from "#web/store/read.ts";
import { useLive } from "#web/store/use-live.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { AttachmentList } from "./attachment-list.tsx";

const PAGE_SIZE = 20;

/** A tombstone has no size, and what is in the trash still has. */
async function readBytesInUse(db: DeviceDatabase): Promise<number> {
  const records = await db.records.where("kind").equals(attachmentKind.name).toArray();
  return records.reduce((total, one) => total + fileSizeOf(one), 0);
}

function LargestFiles() {
  const { t } = useTexts();
  const { db } = useMember().account;
  const [shown, setShown] = useState(PAGE_SIZE);
  const files = useLive(() => readItems(db, attachmentKind), [db]) ?? [];
  const largest = files.toSorted((first, second) => (second.size ?? 0) - (first.size ?? 0));
  return (
    <>
      <AttachmentList attachments={largest.slice(0, shown)} />
      {files.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("common.showMore")}</Button>
      )}
    </>
  );
}

/** The room that files take, and the one place to download them from once access has ended. */
export function FilesCard() {
  const { t, format } = useTexts();
  const { db } = useMember().account;
  const bytes = useLive(() => readBytesInUse(db), [db]);
  const [isOpen, setOpen] = useState(false);
  if (!bytes) return null;

  const room = LIMITS.fileBytesPerAccount;
  const usage = t("attachments.usage", {
    used: describeSize(bytes, format),
    room: describeSize(room, format),
  });
  return (
    <Card title={t("attachments.title")} className="space-y-3">
      <p className="text-soft">{usage}</p>
      <ProgressBar label={usage} value={bytes} max={room} />
      <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t(isOpen ? "attachments.hideFiles" : "attachments.showFiles")}
      </Button>
      {isOpen && <LargestFiles />}
    </Card>
  );
}
