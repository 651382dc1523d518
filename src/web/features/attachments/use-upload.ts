import type { Attachment } from "#core/attachments/attachment.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { useLive } from "#web/store/use-live.ts";

export interface UploadNote {
  text: string;
  needsAttention?: boolean;
  /** How much the server has, once it has some. */
  share?: number;
}

/** How an attachment's upload stands. Undefined when the server has the file. */
export function useUpload({ id, size = 0 }: Attachment): UploadNote | undefined {
  const { account } = useMember();
  const { t, format } = useTexts();
  const upload = useLive(() => account.db.uploads.get(id), [account, id]);
  const { problem, held } = useObservable(account.sync.state);
  if (!upload) return undefined;

  if (upload.refused) {
    const reason = t(`attachments.problems.${upload.refused}`);
    return { text: t("attachments.refused", { reason }), needsAttention: true };
  }
  const share = upload.sent > 0 && size > 0 ? Math.min(upload.sent / size, 1) : undefined;
  if (problem) {
    return {
      text: t(problem === "offline" ? "attachments.waitsForLine" : "attachments.waits"),
      share,
    };
  }
  if (share) return { text: t("attachments.uploading", { share: format.percent(share) }), share };
  return held === "quota"
    ? { text: t("attachments.waitsForRoom"), needsAttention: true }
    : { text: t("attachments.waits") };
}
