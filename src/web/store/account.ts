import type { Edit } from "#core/records/edit.ts";
import { type Device, DeviceDatabase, type StoredFile } from "./database.ts";
import { isDiskFull } from "./disk.ts";
import { draftPrefix, storeDrafts } from "./drafts.ts";
import { Observable } from "./observable.ts";
import { mendOpenTasks } from "./read-tasks.ts";
import { type Sync, startSync } from "./sync/start-sync.ts";
import { write } from "./write.ts";

/** Live queries follow a write by a moment, in which the header would flash "Saved". */
const SETTLE_MS = 300;
const AFTER_START_MS = 3000;

export type WriteProblem = "disk-full" | "write-failed";

/** An editor that holds something which the database does not. */
export interface Unsaved {
  save(): Promise<void>;
  keepAsDraft(): void;
}

/** One account as it is open in this tab. */
export class Account {
  readonly id: string;
  readonly openedAt = Date.now();
  readonly db: DeviceDatabase;
  readonly sync: Sync;
  /** Resolves when the drafts of closed tabs are in the database. */
  readonly ready: Promise<void>;
  readonly unsaved = new Set<Unsaved>();
  readonly writeProblem = new Observable<WriteProblem | undefined>(undefined);
  /** From a key press or a tap until the outbox's own count shows it. */
  readonly isSaving = new Observable(false);
  /** How many runs of `inBulk` are under way. */
  readonly bulkRuns = new Observable(0);
  readonly #device: Device;
  #writes = 0;
  readonly #open = new AbortController();
  #hasAskedToPersist = false;

  constructor(id: string) {
    const { signal } = this.#open;
    this.id = id;
    this.db = new DeviceDatabase(id);
    this.#device = { db: this.db, now: Date.now };
    this.sync = startSync(id, this.#device, signal);
    this.ready = this.#storeDrafts();
    // It fails if the account has been closed by then, and the next start tries again.
    setTimeout(() => mendOpenTasks(this.db).catch(() => undefined), AFTER_START_MS);

    const keepDrafts = () => {
      for (const editor of this.unsaved) editor.keepAsDraft();
    };
    addEventListener("pagehide", keepDrafts, { signal });
    document.addEventListener("visibilitychange", keepDrafts, { signal });
    addEventListener(
      "storage",
      ({ key, newValue }) => {
        if (newValue && key?.startsWith(draftPrefix(id))) void this.#storeDrafts();
      },
      { signal },
    );
  }

  get isOpen(): boolean {
    return !this.#open.signal.aborted;
  }

  /** Returns the edits that undo these. */
  async write(edits: Edit[], files?: StoredFile[]): Promise<Edit[]> {
    this.#writes += 1;
    this.isSaving.set(true);
    try {
      const undo = await write(this.#device, edits, files);
      this.writeProblem.set(undefined);
      if (this.bulkRuns.get() === 0) this.sync.ask();
      this.#askToPersist();
      return undo;
    } catch (error) {
      this.writeProblem.set(isDiskFull(error) ? "disk-full" : "write-failed");
      throw error;
    } finally {
      this.#writes -= 1;
      this.#noteSaving();
    }
  }

  /** For many writes in a row. Sending and counting them wait, or they would slow each one. */
  async inBulk(work: () => Promise<void>): Promise<void> {
    this.bulkRuns.set(this.bulkRuns.get() + 1);
    try {
      await work();
    } finally {
      this.bulkRuns.set(this.bulkRuns.get() - 1);
      this.sync.ask();
    }
  }

  setUnsaved(editor: Unsaved, isUnsaved: boolean): void {
    if (isUnsaved) this.unsaved.add(editor);
    else this.unsaved.delete(editor);
    this.#noteSaving();
  }

  async saveEditors(): Promise<void> {
    await Promise.all([...this.unsaved].map((editor) => editor.save()));
  }

  close(): void {
    this.#open.abort();
    this.db.close();
  }

  #noteSaving(): void {
    const isSaving = () => this.#writes > 0 || this.unsaved.size > 0;
    if (isSaving()) this.isSaving.set(true);
    else setTimeout(() => this.isSaving.set(isSaving()), SETTLE_MS);
  }

  #storeDrafts(): Promise<void> {
    return storeDrafts(this.id, (edits) => this.write(edits)).catch(() => undefined);
  }

  /** Firefox asks the member, so this waits until there is something to keep. */
  #askToPersist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    void navigator.storage.persist();
  }
}
