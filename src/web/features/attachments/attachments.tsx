import { clsx } from "clsx";
import { Camera, Paperclip } from "lucide-react";
import type { Edit } from "#core/records/edit.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { readAttachments } from "#web/store/files/read-attachments.ts";
import { useMember } from "#web/store/member.tsx";
import { useLive } from "#web/store/use-live.ts";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PickButton } from "#web/ui/pick-button.tsx";
import { AttachmentList } from "./attachment-list.tsx";
import { useAddFiles } from "./use-add-files.ts";
import { useDroppedFiles } from "./use-dropped-files.ts";

interface Props {
  parentId: string;
  /** Written in the same action as each file, so that a parent can begin with its first one. */
  withParent?: () => Edit[];
}

/** A record's files. It takes what is dropped or pasted anywhere, so a screen shows only one. */
export function Attachments({ parentId, withParent = () => [] }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const attachments = useLive(() => readAttachments(db, [parentId]), [db, parentId]);
  const { add, waiting, failures, card } = useAddFiles(parentId, withParent);
  const isDragging = useDroppedFiles(add);

  const progress = (
    <span role="status" className="text-sm text-soft">
      {waiting > 0 && t("attachments.adding", { count: waiting })}
      {waiting === 0 && isDragging && t("attachments.drop")}
    </span>
  );
  return (
    <Card
      title={t("attachments.title")}
      aside={progress}
      className={clsx(isDragging && "outline-2 outline-accent outline-dashed")}
    >
      <div ref={card} className="space-y-3">
        {attachments?.length === 0 && (
          <p className="text-soft">
            {t("attachments.help")}
            <span className="pointer-coarse:hidden"> {t("attachments.dropHelp")}</span>
          </p>
        )}
        <AttachmentList attachments={attachments ?? []} />
        {failures.map((text) => (
          <Notice key={text} tone="error">
            <span className="wrap-anywhere">{text}</span>
          </Notice>
        ))}
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <PickButton icon={Paperclip} picker={{ multiple: true }} onFiles={add}>
            {t("attachments.add")}
          </PickButton>
          <PickButton
            icon={Camera}
            picker={{ accept: "image/*", capture: "environment" }}
            onFiles={add}
            className="not-pointer-coarse:hidden"
          >
            {t("attachments.takePhoto")}
          </PickButton>
        </div>
      </div>
    </Card>
  );
}
