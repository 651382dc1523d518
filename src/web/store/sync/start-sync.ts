import type { Device } from "#web/store/database.ts";
import { startUploadLoop } from "#web/store/files/upload-loop.ts";
import { Observable } from "#web/store/observable.ts";
import { lead } from "./lead.ts";
import { startSyncLoop } from "./sync-loop.ts";
import type { SyncState } from "./sync-state.ts";

type Message = { type: "ask" } | { type: "state"; state: SyncState; startedAt: number };

export interface Sync {
  state: Observable<SyncState>;
  /** Asks whichever tab syncs for a run. */
  ask(): void;
  /** Resolves when a run that began after this call has ended with its uploads, well or not. */
  flush(): Promise<void>;
}

/** Any tab writes, one tab syncs, and all show how it is going. */
export function startSync(accountId: string, device: Device, stopped: AbortSignal): Sync {
  const name = `dagbok-sync-${accountId}`;
  const channel = new BroadcastChannel(name);
  const state = new Observable<SyncState>(navigator.onLine ? {} : { problem: "offline" });
  const waiting = new Map<() => void, number>();
  let askLoop: (() => void) | undefined;

  function receive(message: Message): void {
    if (message.type === "ask") {
      askLoop?.();
      return;
    }
    state.set(message.state);
    for (const [resolve, since] of waiting) {
      if (message.startedAt < since) continue;
      waiting.delete(resolve);
      resolve();
    }
  }

  function tellAllTabs(message: Message): void {
    if (stopped.aborted) return;
    channel.postMessage(message);
    receive(message);
  }

  const ask = () => tellAllTabs({ type: "ask" });
  const takeLead = lead(name, stopped, (leading) => {
    const report = (next: SyncState, startedAt: number) =>
      tellAllTabs({ type: "state", state: next, startedAt });
    const options = { accountId, device, leading, report };
    askLoop = startSyncLoop({ ...options, report: startUploadLoop(options) });
  });

  const resume = () => {
    if (document.visibilityState === "visible") takeLead();
    ask();
  };
  channel.onmessage = (event: MessageEvent<Message>) => receive(event.data);
  document.addEventListener("visibilitychange", resume, { signal: stopped });
  addEventListener("online", ask, { signal: stopped });
  addEventListener("offline", () => state.set({ problem: "offline" }), { signal: stopped });
  stopped.addEventListener("abort", () => channel.close());
  ask();

  return {
    state,
    ask,
    flush: () =>
      new Promise((resolve) => {
        waiting.set(resolve, Date.now());
        ask();
      }),
  };
}
