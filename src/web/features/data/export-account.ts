import type { Viewer } from "#core/accounts/viewer.ts";
import type { ExportLimits } from "#core/export/manifest.ts";
import { type Exported, type ExportSource, writeExport } from "#core/export/write-export.ts";
import type { Clock } from "#core/settings/settings.ts";
import type { Day } from "#core/time/day.ts";
import type { Texts } from "#web/i18n/texts.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { pace } from "#web/store/pace.ts";
import { readWhole } from "#web/store/stored-records.ts";
import { readProgress } from "#web/store/use-progress.ts";
import { exportWords, writeReadme } from "./export-words.ts";
import { readOutlines } from "./read-outlines.ts";

/** The part of the bar that reading the outlines takes. */
const SURVEY = 0.1;

export interface ExportRequest {
  db: DeviceDatabase;
  viewer: Viewer;
  texts: Texts;
  clock: Clock;
  today: Day;
  fromServer: ExportSource["openFile"];
  signal: AbortSignal;
  onProgress(share: number): void;
  limits?: ExportLimits;
}

async function readStoredFile(db: DeviceDatabase, id: string) {
  const stored = await db.files.get(id);
  // A browser can lose a blob's content and keep its row, which only reading it shows.
  return stored && { blob: new Blob([await stored.blob.arrayBuffer()]) };
}

/** From this device's records, so unsent changes are in it. Fetched files are not kept here. */
export async function exportAccount(request: ExportRequest): Promise<Exported> {
  const { db, viewer, texts, today, signal, limits } = request;
  const pause = pace();
  function advance(share: number) {
    signal.throwIfAborted();
    request.onProgress(share);
    return pause();
  }

  const isPartial = (await readProgress(db)) < 1;
  const source: ExportSource = {
    viewer,
    outlines: await readOutlines(db, (share) => advance(share * SURVEY)),
    load: (ids) => readWhole(db, ids),
    openFile: async (id) =>
      (await readStoredFile(db, id).catch(() => undefined)) ?? request.fromServer(id),
  };
  return writeExport(source, {
    now: Date.now(),
    words: exportWords(texts, request.clock),
    readme: (missing) => writeReadme(texts, { today, isPartial, missing }),
    onProgress: (share) => advance(SURVEY + share * (1 - SURVEY)),
    limits,
  });
}
