import { Account } from "./account.ts";
import { Observable } from "./observable.ts";
import { leavePush } from "./reminders/leave-push.ts";
import { isLeaving, refreshSession, session } from "./session.ts";

export const currentAccount = new Observable<Account | undefined>(undefined);

/** A lapse or an ended session shows first in sync. The viewer then tells the rest. */
function followSync(account: Account): void {
  let last = "";
  account.sync.state.subscribe(() => {
    const { problem, held } = account.sync.state.get();
    const situation = `${problem} ${held}`;
    if (situation !== last && last !== "" && problem !== "offline") void refreshSession();
    last = situation;
  });
}

/** Keeps the signed-in account open, and what is known of its session fresh. */
export function followSession(): void {
  function openAccount(): void {
    const [id, open] = [session.get()?.viewer.id, currentAccount.get()];
    if (open && open.id === id) {
      // Signing in again, or new access, lets waiting changes go.
      const { problem, held } = open.sync.state.get();
      if (problem ?? held) open.sync.ask();
      return;
    }
    // Unless the member has chosen to leave, their unsent words wait for their return.
    if (open && !isLeaving(open.id)) for (const editor of open.unsaved) editor.keepAsDraft();
    open?.close();
    // If this fails, the service worker shows nothing of an account that has signed out.
    if (open) leavePush().catch(() => undefined);

    const account = id === undefined ? undefined : new Account(id);
    if (account) followSync(account);
    currentAccount.set(account);
  }

  session.subscribe(openAccount);
  openAccount();
  addEventListener("online", refreshSession);
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") void refreshSession();
  });
  void refreshSession();
}
