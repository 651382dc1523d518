import { clsx } from "clsx";
import { CloudAlert, CloudCheck, CloudDownload, CloudOff, CloudUpload } from "lucide-react";
import { useState } from "react";
import { type Texts, useTexts } from "#web/i18n/texts.ts";
import { StatusDialog } from "./status-dialog.tsx";
import { type Status, useStatus } from "./use-status.ts";

function summarise(
  { problems, isOffline, isSyncing, count, progress }: Status,
  { t, format }: Texts,
) {
  if (problems.length > 0) return { icon: CloudAlert, text: t("status.attention") };
  if (isOffline) {
    const text = count > 0 ? t("status.offlineUnsent", { count }) : t("status.offline");
    return { icon: CloudOff, text };
  }
  if (progress < 1) {
    return { icon: CloudDownload, text: t("status.fetching", { share: format.percent(progress) }) };
  }
  return isSyncing
    ? { icon: CloudUpload, text: t("status.syncing") }
    : { icon: CloudCheck, text: t("status.saved") };
}

export function SyncStatus() {
  const texts = useTexts();
  const status = useStatus();
  const [isOpen, setOpen] = useState(false);
  const { icon: Icon, text } = summarise(status, texts);
  const needsAttention = status.problems.length > 0;

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={clsx(
          "flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-control px-2 text-sm sm:px-3",
          needsAttention ? "bg-warm-tint font-semibold text-warm" : "text-soft hover:bg-tint",
        )}
      >
        <Icon size={20} />
        <span className="max-sm:sr-only">{text}</span>
        {status.isOffline && status.count > 0 && (
          <span aria-hidden className="sm:hidden">
            {texts.format.number(status.count)}
          </span>
        )}
      </button>
      {/* Saving happens with every word, so only what is unusual is read aloud. */}
      <span role="status" className="sr-only">
        {needsAttention
          ? texts.t("status.attentionAloud")
          : status.isOffline && texts.t("status.offlineAloud")}
      </span>
      {isOpen && <StatusDialog title={text} status={status} onClose={() => setOpen(false)} />}
    </>
  );
}
