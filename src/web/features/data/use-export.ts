import type { MissingFile } from "#core/export/write-export.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { downloadFile } from "#web/store/files/download-file.ts";
import { useMember } from "#web/store/member.tsx";
import { Observable, useObservable } from "#web/store/observable.ts";
import { download } from "#web/ui/download.ts";
import { perAccount } from "./per-account.ts";

export interface ExportResult {
  zips: { name: string; blob: Blob }[];
  missing: MissingFile[];
}

type ExportState =
  | { step: "idle" | "cancelled" | "failed" }
  | { step: "working"; share: number; cancel: () => void }
  | ({ step: "done" } & ExportResult);

const useExportState = perAccount(() => new Observable<ExportState>({ step: "idle" }));

/** The export goes on while the member looks at another screen. */
export function useExport() {
  const texts = useTexts();
  const { account, viewer, settings, today } = useMember();
  const state = useExportState();

  async function pack(signal: AbortSignal, onProgress: (share: number) => void) {
    const { exportAccount } = await import("./export-account.ts");
    await account.saveEditors();
    const { zips, missing } = await exportAccount({
      db: account.db,
      viewer,
      texts,
      clock: settings.clock,
      today,
      fromServer: (id) => downloadFile(account, id, { signal }),
      signal,
      onProgress,
    });
    signal.throwIfAborted();
    const nameOf = (index: number) =>
      `dagbok-${today}${zips.length > 1 ? `-${index + 1}` : ""}.zip`;
    return { missing, zips: zips.map((blob, index) => ({ name: nameOf(index), blob })) };
  }

  async function start(): Promise<void> {
    const stop = new AbortController();
    function cancel() {
      stop.abort();
      state.set({ step: "cancelled" });
    }
    let shown = 0;
    /** In whole per cent, since each one is a render. */
    function show(exact: number) {
      const share = Math.floor(exact * 100) / 100;
      if (share > shown) state.set({ step: "working", share, cancel });
      shown = share;
    }

    state.set({ step: "working", share: 0, cancel });
    try {
      const result = await pack(stop.signal, show);
      if (!account.isOpen) return;
      state.set({ step: "done", ...result });
      const [only, another] = result.zips;
      if (only && !another) download(only.name, only.blob);
    } catch {
      if (!stop.signal.aborted) state.set({ step: "failed" });
    }
  }

  return { state: useObservable(state), start };
}
