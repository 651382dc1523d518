import { callApi } from "#web/store/api.ts";
import { retryDelay, type SyncLoopOptions } from "#web/store/sync/sync-loop.ts";
import { problemOf, type SyncState } from "#web/store/sync/sync-state.ts";

/** Typing syncs every second, and files that are held back are not worth offering that often. */
const HELD_REST_MS = 5000;

/**
 * Uploads beside the sync of records, so that a long upload never holds up a member's words.
 * Returns the function that takes each ended sync. It reports for both.
 */
export function startUploadLoop({
  accountId,
  device: { db },
  leading,
  report,
}: SyncLoopOptions): SyncLoopOptions["report"] {
  let records: SyncState = {};
  let files: SyncState = {};
  /** When the newest sync began that no pass over the files has followed. */
  let wantedSince: number | undefined;
  let isRunning = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function tell(startedAt: number): void {
    if (leading.aborted) return;
    const problem = records.problem ?? files.problem;
    report({ problem, held: records.held ?? files.held }, startedAt);
  }

  async function upload(): Promise<SyncState> {
    if ((await db.uploads.count()) === 0) return {};
    const { uploadFiles } = await import("./upload-files.ts");
    const held = await uploadFiles(db, (path, call) =>
      callApi(path, { ...call, account: accountId, signal: leading }),
    );
    return { held };
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    while (wantedSince !== undefined && !leading.aborted) {
      const startedAt = wantedSince;
      wantedSince = undefined;
      files = await upload().catch((error: unknown) => ({ problem: problemOf(error) }));
      failures = files.problem ? failures + 1 : 0;
      tell(startedAt);
      if (files.held) await new Promise((resolve) => setTimeout(resolve, HELD_REST_MS));
    }
    isRunning = false;
    if (files.problem) retry = setTimeout(() => follow(records, 0), retryDelay(failures));
  }

  function follow(state: SyncState, startedAt: number): void {
    clearTimeout(retry);
    // When the line returns, an upload that it cut off is no longer a problem, but under way.
    if (files.problem === "offline" || files.problem === "signed-out") files = {};
    records = state;
    // Whoever waits for this sync waits for the files too, unless they cannot be sent.
    tell(state.problem ? startedAt : 0);
    if (state.problem) return;
    wantedSince = startedAt;
    void run();
  }

  return follow;
}
