import { fromUint8Array } from "js-base64";
import { type Lock, waitForPin } from "#core/accounts/lock.ts";
import { changeLock, lockOf, unlock } from "#web/store/lock.ts";

const ROUNDS = 600_000;

async function derive(pin: string, salt: string, iterations: number): Promise<string> {
  const bytesOf = (text: string) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey("raw", bytesOf(pin), "PBKDF2", false, ["deriveBits"]);
  const method = { name: "PBKDF2", hash: "SHA-256", salt: bytesOf(salt), iterations };
  return fromUint8Array(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)));
}

export async function hashPin(pin: string): Promise<Lock["pin"]> {
  const salt = crypto.randomUUID();
  return { salt, rounds: ROUNDS, hash: await derive(pin, salt, ROUNDS) };
}

/** Opens the lock if the PIN is right. The try is counted first, so that a reload cannot undo it. */
export async function tryPin(accountId: string, typed: string): Promise<boolean> {
  const lock = lockOf(accountId);
  if (!lock.pin || waitForPin(lock, Date.now()) > 0) return false;
  changeLock(accountId, { wrong: { tries: (lock.wrong?.tries ?? 0) + 1, at: Date.now() } });

  const { salt, rounds, hash } = lock.pin;
  const isRight = (await derive(typed, salt, rounds)) === hash;
  if (isRight) unlock(accountId);
  return isRight;
}
