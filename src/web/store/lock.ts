import * as z from "zod/mini";
import { isIdle, type Lock, lockSchema } from "#core/accounts/lock.ts";
import { DeviceValue, readLocal, writeLocal } from "./device-value.ts";
import { useObservable } from "./observable.ts";

const NONE: Lock = {};
const timeSchema = z.number();

const locks = new DeviceValue("dagbok.locks", z.record(z.string(), lockSchema));

/** Apart from the lock, so that a busy tab never writes over what another has just locked. */
const activeKey = (accountId: string) => `dagbok.active.${accountId}`;

export function lockOf(accountId: string): Lock {
  return locks.get()?.[accountId] ?? NONE;
}

export function useLock(accountId: string | undefined): Lock {
  return useObservable(locks)?.[accountId ?? ""] ?? NONE;
}

export function changeLock(accountId: string, changes: Lock): void {
  locks.set({ ...locks.get(), [accountId]: { ...lockOf(accountId), ...changes } });
}

export function noteActivity(accountId: string): void {
  writeLocal(activeKey(accountId), Date.now());
}

export function lockIfIdle(accountId: string): void {
  const lock = lockOf(accountId);
  if (lock.isLocked || lock.idleMinutes === undefined) return;
  const activeAt = readLocal(activeKey(accountId), timeSchema);
  if (isIdle(lock, activeAt, Date.now())) changeLock(accountId, { isLocked: true });
}

export function unlock(accountId: string): void {
  noteActivity(accountId);
  changeLock(accountId, { isLocked: false, wrong: undefined });
}

/** By the server's word, so that no address that is typed in can open the lock. */
export function noteSignIn(accountId: string, signedInAt: number): void {
  const known = lockOf(accountId);
  if (known === NONE || known.signedInAt === signedInAt) return;
  changeLock(accountId, { signedInAt });
  if (known.signedInAt !== undefined) unlock(accountId);
}

export function removeLock(accountId: string): void {
  const { [accountId]: removed, ...others } = locks.get() ?? {};
  if (removed) locks.set(Object.keys(others).length > 0 ? others : undefined);
  writeLocal(activeKey(accountId), undefined);
}
