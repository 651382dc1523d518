import { clsx } from "clsx";
import { Download, Trash2 } from "lucide-react";
import { useId, useState } from "react";
import { type Attachment, attachmentKind } from "#core/attachments/attachment.ts";
import { mediumOf } from "#core/attachments/media-types.ts";
import { trash } from "#core/records/edits.ts";
import { describeSize } from "#web/i18n/describe-size.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { addressOnServer } from "#web/store/files/download-file.ts";
import { useMember } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { download } from "#web/ui/download.ts";
import { Notice } from "#web/ui/notice.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { Player } from "./player.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { useFile } from "./use-file.ts";
import { useUpload } from "./use-upload.ts";

/** A tap downloads a document, and opens anything else below its row. */
function AttachmentRow({ attachment }: { attachment: Attachment }) {
  const { t, format } = useTexts();
  const { account } = useMember();
  const write = useWrite();
  const nameId = useId();
  const [isOpen, setOpen] = useState(false);
  const { state, load } = useFile(attachment);
  const upload = useUpload(attachment);

  const { id, size = 0 } = attachment;
  const name = attachment.name || t("attachments.unnamed");
  const medium = mediumOf(attachment.type);
  const isDocument = medium === "document";
  const fetching = state.step === "fetching" && {
    text: t("attachments.fetching", { share: format.percent(state.share) }),
    share: state.share,
  };
  const transfer = fetching || upload;

  async function save() {
    const blob = await load();
    if (blob) download(name, blob);
  }
  function toggle() {
    setOpen(!isOpen);
    if (!isOpen) void load();
  }
  const moveToTrash = () =>
    write([trash({ id, kind: attachmentKind.name })], { key: id, text: t("attachments.trashed") });

  return (
    <li className="space-y-2">
      <div className="relative -mx-2 flex items-center">
        <button
          type="button"
          aria-expanded={isDocument ? undefined : isOpen}
          title={isDocument ? t("attachments.download") : undefined}
          onClick={isDocument ? save : toggle}
          className="flex min-w-0 flex-1 items-center gap-3 rounded-control p-2 text-left hover:bg-page"
        >
          <Thumbnail attachment={attachment} />
          <span className="min-w-0">
            <span id={nameId} className="line-clamp-2 leading-snug font-semibold wrap-anywhere">
              {name}
            </span>
            <span
              className={clsx("block text-sm", upload?.needsAttention ? "text-warm" : "text-soft")}
            >
              {transfer?.text ??
                `${t(`attachments.media.${medium}`)} · ${describeSize(size, format)}`}
            </span>
          </span>
        </button>
        <IconButton
          icon={Trash2}
          label={t("attachments.moveToTrash")}
          aria-describedby={nameId}
          onClick={moveToTrash}
        />
        {transfer?.share !== undefined && (
          <div className="absolute right-2 -bottom-0.5 left-19 sm:left-21">
            <ProgressBar label={name} value={transfer.share} max={1} />
          </div>
        )}
      </div>

      {state.step === "failed" && (isOpen || isDocument) && (
        <Notice
          tone="warm"
          action={<Button onClick={isDocument ? save : load}>{t("common.tryAgain")}</Button>}
        >
          {t(`attachments.notFetched.${state.problem}`)}
        </Notice>
      )}
      {isOpen && (state.step === "fetching" || state.step === "here") && (
        <div className="flex flex-col gap-1">
          <Player
            name={name}
            medium={medium}
            blob={state.step === "here" ? state.blob : undefined}
            addressOnServer={addressOnServer(account, id)}
          />
          <Button
            look="quiet"
            icon={Download}
            aria-describedby={nameId}
            aria-disabled={state.step !== "here"}
            onClick={save}
            className="-mr-2 self-end"
          >
            {t("attachments.download")}
          </Button>
        </div>
      )}
    </li>
  );
}

export function AttachmentList({ attachments }: { attachments: Attachment[] }) {
  return (
    attachments.length > 0 && (
      <ul>
        {attachments.map((attachment) => (
          <AttachmentRow key={attachment.id} attachment={attachment} />
        ))}
      </ul>
    )
  );
}
