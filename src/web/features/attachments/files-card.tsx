import { useLiveQuery } from "dexie-react-hooks";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { readRecord } from "#core/records/kind.ts";
import { LIMITS } from "#core/records/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { describeSize } from "./describe-size.ts";

/** A tombstone has no size, and what is in the trash still has. */
async function readBytesInUse(db: DeviceDatabase): Promise<number> {
  const records = await db.records.where("kind").equals(attachmentKind.name).toArray();
  return records.reduce((total, one) => total + (readRecord(attachmentKind, one).size ?? 0), 0);
}

/** How much room the account's files take. */
export function FilesCard() {
  const { t, format } = useTexts();
  const { db } = useMember().account;
  const bytes = useLiveQuery(() => readBytesInUse(db), [db]);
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
    </Card>
  );
}
