import { texts } from "#web/i18n/texts.ts";
import { endedBy } from "#web/store/session.ts";
import { showToast } from "#web/ui/toasts.ts";

/** Says why the diary has gone from the screen, when it was not this device's doing. */
export function tellOfSignOut(): void {
  function tell(): void {
    const [reason, t] = [endedBy.get(), texts.get()?.t];
    if (!reason || !t) return;
    endedBy.set(undefined);
    showToast({ key: "ended", text: t(`account.ended.${reason}`), stays: true });
  }
  endedBy.subscribe(tell);
  texts.subscribe(tell);
}
