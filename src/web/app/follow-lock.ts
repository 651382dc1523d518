import { lockIfIdle, lockOf, noteActivity, noteSignIn } from "#web/store/lock.ts";
import { session } from "#web/store/session.ts";

const CHECK_MS = 2000;
const ACTIVITY = ["pointerdown", "pointermove", "keydown", "input", "wheel"];

/** Closes the lock after inactivity in every tab, and opens it after a new sign-in. */
export function followLock(): void {
  let notedAt = 0;

  function check(): void {
    const current = session.get();
    if (current?.proof) noteSignIn(current.viewer.id, current.proof.signedInAt);
    if (current) lockIfIdle(current.viewer.id);
  }

  function onActivity(): void {
    const accountId = session.get()?.viewer.id;
    if (accountId === undefined || Math.abs(Date.now() - notedAt) < CHECK_MS) return;
    notedAt = Date.now();
    // Timers sleep with the device, so the first touch afterwards must not count as activity.
    check();
    const { idleMinutes, isLocked } = lockOf(accountId);
    if (idleMinutes !== undefined && !isLocked) noteActivity(accountId);
  }

  for (const name of ACTIVITY) addEventListener(name, onActivity, { capture: true, passive: true });
  document.addEventListener("visibilitychange", check);
  session.subscribe(check);
  setInterval(check, CHECK_MS);
  check();
}
