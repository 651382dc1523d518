import { useEffect, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useLock } from "#web/store/lock.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { markSeen, unseen } from "./follow-published.ts";

const PAUSE_MS = 500;
const BUSY = "dialog[open], :read-write:focus, select:focus, :active";

/** One at a time, and never while the member is typing or in a dialog. */
export function Announcements() {
  const { t } = useTexts();
  const account = useMember().account.id;
  const { isLocked } = useLock(account);
  const waiting = useObservable(unseen);
  const [shownId, setShownId] = useState<string>();
  const shown = waiting.find(({ id }) => id === shownId);
  const nextId = shown || isLocked ? undefined : waiting[0]?.id;

  useEffect(() => {
    if (!nextId) return;
    const timer = setInterval(() => document.querySelector(BUSY) || setShownId(nextId), PAUSE_MS);
    return () => clearInterval(timer);
  }, [nextId]);

  if (!shown || isLocked) return null;
  const dismiss = () =>
    markSeen(account, shown.id).catch(() => showToast({ text: t("shell.notMarkedSeen") }));
  return (
    <Dialog title={shown.title} onClose={dismiss}>
      <p className="whitespace-pre-wrap wrap-anywhere">{shown.content}</p>
      <Button data-first-focus look="primary" className="w-full" onClick={dismiss}>
        {t("shell.gotIt")}
      </Button>
    </Dialog>
  );
}
