import { ApiError, NetworkError } from "#web/store/api.ts";
import { isDiskFull } from "#web/store/disk.ts";

export type SyncProblem = "offline" | "signed-out" | "disk-full" | "failing";

/** How the last run went. Every tab shows the state of the one that syncs. */
export interface SyncState {
  problem?: SyncProblem;
  held?: string;
}

export function problemOf(error: unknown): SyncProblem {
  if (error instanceof NetworkError) return "offline";
  if (error instanceof ApiError && ["signed-out", "other-account"].includes(error.code)) {
    return "signed-out";
  }
  return isDiskFull(error) ? "disk-full" : "failing";
}
