import { Dexie, type ObservabilitySet } from "dexie";
import { useEffect, useState } from "react";
import { type Usage, usageOf } from "#core/areas/usage.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { pace } from "#web/store/pace.ts";
import { readOutlines } from "./read-outlines.ts";

const QUIET_MS = 500;

export async function readUsage(db: DeviceDatabase, signal?: AbortSignal): Promise<Usage> {
  const breathe = pace();
  const pause = () => {
    signal?.throwIfAborted();
    return breathe();
  };
  return usageOf(await readOutlines(db, pause), pause);
}

export interface Stored extends Usage {
  /** The app itself and every account here, if the browser tells. */
  deviceBytes: number | undefined;
}

/** A live query would read the whole account again for each write, so this waits for a lull. */
export function useUsage(): Stored | undefined {
  const { db, bulkRuns } = useMember().account;
  const isBusy = useObservable(bulkRuns) > 0;
  const [stored, setStored] = useState<Stored>();

  useEffect(() => {
    if (isBusy) return;
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function count() {
      const usage = await readUsage(db, stop.signal);
      const estimate = await navigator.storage.estimate?.().catch(() => undefined);
      if (!stop.signal.aborted) setStored({ ...usage, deviceBytes: estimate?.usage });
    }
    // It fails when it is stopped, or when signing out closes the database.
    let counting = count().catch(() => undefined);

    function onWrite(parts: ObservabilitySet) {
      if (!Object.keys(parts).some((part) => part.includes(`${db.name}/records/`))) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        const turn = timer;
        counting = counting
          .then(() => (turn === timer ? count() : undefined))
          .catch(() => undefined);
      }, QUIET_MS);
    }
    Dexie.on.storagemutated.subscribe(onWrite);
    return () => {
      stop.abort();
      clearTimeout(timer);
      Dexie.on.storagemutated.unsubscribe(onWrite);
    };
  }, [db, isBusy]);

  return stored;
}
