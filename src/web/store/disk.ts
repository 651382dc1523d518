/** Dexie reports a full disk either as itself or as the cause of an aborted transaction. */
export function isDiskFull(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  if ("name" in error && error.name === "QuotaExceededError") return true;
  return "inner" in error && isDiskFull(error.inner);
}
