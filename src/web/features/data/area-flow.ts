import type { Area } from "#core/areas/areas.ts";
import type { Edit } from "#core/records/edit.ts";
import { restore, trash } from "#core/records/edits.ts";
import type { Account, WriteProblem } from "#web/store/account.ts";
import { isDiskFull } from "#web/store/disk.ts";
import { Observable } from "#web/store/observable.ts";
import { readUsage } from "./use-usage.ts";

const BATCH = 250;

export interface AreaJob {
  area: Area;
  action: "clear" | "restore";
}

export type AreaState =
  | { step: "idle" }
  | { step: "undone"; erased: number }
  | { step: "working"; job: AreaJob; share: number }
  | { step: "undoing"; share: number }
  | { step: "done"; job: AreaJob }
  | { step: "failed"; problem: WriteProblem; share: number };

type Store = Pick<Account, "db" | "write" | "inBulk">;

/** Moves an area to the trash or out of it, in batches, and keeps how to undo that. */
export class AreaFlow {
  readonly state = new Observable<AreaState>({ step: "idle" });
  readonly #account: Store;
  #undo: Edit[] = [];

  constructor(account: Store) {
    this.#account = account;
  }

  get isBusy(): boolean {
    return ["working", "undoing"].includes(this.state.get().step);
  }

  async run(job: AreaJob): Promise<void> {
    if (this.isBusy) return;
    this.#undo = [];
    this.state.set({ step: "working", job, share: 0 });
    await this.#inBulk(async () => {
      // Read anew, since the figures on the screen may be a moment old.
      const { areas } = await readUsage(this.#account.db);
      const { tops = [], trashed = [] } = areas.find(({ area }) => area === job.area) ?? {};
      const edits = job.action === "clear" ? tops.map(trash) : trashed.map((key) => restore(key));
      for (let start = 0; start < edits.length; start += BATCH) {
        this.state.set({ step: "working", job, share: start / edits.length });
        this.#undo.push(...(await this.#account.write(edits.slice(start, start + BATCH))));
      }
      return { step: "done", job };
    });
  }

  async undo(): Promise<void> {
    if (this.isBusy) return;
    const total = this.#undo.length;
    await this.#inBulk(async () => {
      let erased = 0;
      while (this.#undo.length > 0) {
        this.state.set({ step: "undoing", share: 1 - this.#undo.length / total });
        const batch = this.#undo.slice(-BATCH);
        await this.#account.write(batch);
        // The trash may have been emptied meanwhile, here or on another device.
        const stored = await this.#account.db.records.bulkGet(batch.map(({ id }) => id));
        erased += stored.filter((record) => !record || record.erased).length;
        this.#undo.splice(-BATCH);
      }
      return { step: "undone", erased };
    });
  }

  async #inBulk(work: () => Promise<AreaState>): Promise<void> {
    try {
      await this.#account.inBulk(async () => this.state.set(await work()));
    } catch (error) {
      const last = this.state.get();
      const problem = isDiskFull(error) ? "disk-full" : "write-failed";
      this.state.set({ step: "failed", problem, share: "share" in last ? last.share : 0 });
    }
  }
}
