import { type ReactNode, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import type { Account } from "#web/store/account.ts";
import { countDrafts } from "#web/store/drafts.ts";
import { useMember } from "#web/store/member.tsx";
import { endSession } from "#web/store/session.ts";
import { countUnsent } from "#web/store/unsent.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { showToast } from "#web/ui/toasts.ts";

const PATIENCE_MS = 15_000;

/** Tries to send everything, and counts what is still only on this device. */
async function sendEverything(account: Account): Promise<number> {
  await account.saveEditors();
  if ((await countUnsent(account.db)) > 0) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([account.sync.flush(), patience]);
  }
  return (await countUnsent(account.db)) + Math.max(countDrafts(account.id), account.unsaved.size);
}

export function SignOutButton({ className, icon }: { className: string; icon?: ReactNode }) {
  const { t } = useTexts();
  const { account } = useMember();
  const [isSending, setSending] = useState(false);
  const [unsent, setUnsent] = useState(0);

  const fail = () => void showToast({ tone: "error", text: t("account.signOutFailed") });
  const leave = () =>
    endSession(account.id).then(() => showToast({ text: t("account.signedOut") }), fail);

  async function signOut() {
    setSending(true);
    const count = await sendEverything(account).catch(fail);
    setSending(false);
    if (count === 0) await leave();
    else setUnsent(count ?? 0);
  }

  return (
    <>
      <button
        type="button"
        aria-disabled={isSending}
        onClick={isSending ? undefined : signOut}
        className={className}
      >
        {icon}
        {t(isSending ? "account.sendingFirst" : "account.signOut")}
      </button>
      {unsent > 0 && (
        <Dialog title={t("account.unsentTitle", { count: unsent })} onClose={() => setUnsent(0)}>
          <p>{t("account.unsentHelp")}</p>
          <DialogActions>
            <Button look="danger" onClick={leave}>
              {t("account.signOutAnyway")}
            </Button>
            <Button look="primary" data-first-focus onClick={() => setUnsent(0)}>
              {t("account.stay")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
