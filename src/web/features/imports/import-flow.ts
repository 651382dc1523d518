import type {
  Answers,
  FormatReading,
  ImportFormat,
  MoodName,
  Refusal,
} from "#core/imports/import-format.ts";
import { holdersOfOwnWork } from "#core/imports/own-work.ts";
import { type ImportPlan, planImport } from "#core/imports/plan-import.ts";
import { readImport } from "#core/imports/read-import.ts";
import type { Edit } from "#core/records/edit.ts";
import type { Account, WriteProblem } from "#web/store/account.ts";
import { isDiskFull } from "#web/store/disk.ts";
import { Observable } from "#web/store/observable.ts";
import { pace } from "#web/store/pace.ts";
import { recordsOnDevice } from "./records-on-device.ts";
import { BATCH, writeBatch } from "./write-batch.ts";

export interface Source {
  name: string;
  /** It is asked for its file only now, so that a download can be cancelled too. */
  open(signal: AbortSignal): Promise<Blob>;
  isRemote?: boolean;
}

/** Why the last try ended with nothing imported. */
export type Ending =
  | { why: "refused"; name: string; refusal: Refusal }
  | { why: "unreadable" }
  | { why: "fetch"; error: unknown }
  | { why: "cancelled" | "undone" };

/** A date that reads both ways, or moods that the member has named. */
export type Question = { date: string } | { moods: MoodName[] };

export type Work = "fetching" | "reading" | "writing" | "undoing";

export type ImportState =
  | { step: "choosing"; ending?: Ending }
  | { step: "working"; work: Work; share: number }
  | { step: "asking"; question: Question }
  | { step: "preview"; name: string; plan: ImportPlan }
  | { step: "done"; plan: ImportPlan }
  | { step: "failed"; work: "writing" | "undoing"; problem: WriteProblem; share: number };

type Store = Pick<Account, "db" | "write" | "inBulk">;

function questionAbout(reading: FormatReading, answers: Answers): Question | undefined {
  if ("problem" in reading) return reading.value ? { date: reading.value } : undefined;
  const moods = [...new Map(reading.moods?.map((name) => [name.key, name])).values()];
  return !answers.moods && moods.some(({ isDefault }) => !isDefault) ? { moods } : undefined;
}

/** One import, from its file to its undo. It lives outside React, so it outlasts its screen. */
export class ImportFlow {
  readonly state = new Observable<ImportState>({ step: "choosing" });
  readonly #account: Store;
  readonly #formats: readonly ImportFormat[];
  #stop = new AbortController();
  #plan: ImportPlan | undefined;
  #readAgain: ((answers: Answers) => Promise<void>) | undefined;
  #written = 0;
  /** In the order of writing, so the last goes first. */
  #undo: Edit[] = [];

  constructor(account: Store, formats: readonly ImportFormat[]) {
    this.#account = account;
    this.#formats = formats;
  }

  /** Reads a source as far as its preview, or a question. */
  async read(source: Source, zone: string, answers: Answers = {}): Promise<void> {
    this.close();
    const [{ signal }, pause] = [this.#stop, pace()];
    const half = (done: number) => (share: number) => {
      signal.throwIfAborted();
      this.#show("reading", (done + share) / 2);
      return pause();
    };
    const end = (state: ImportState) => signal.aborted || this.state.set(state);

    let file: Blob | undefined;
    try {
      this.#show(source.isRemote ? "fetching" : "reading", 0);
      file = await source.open(signal);
      const options = { ...answers, zone, now: Date.now() };
      const reading = await readImport(file, { ...options, onProgress: half(0) }, this.#formats);
      const question = questionAbout(reading, answers);
      if (question) {
        signal.throwIfAborted();
        this.#readAgain = (more) => this.read(source, zone, { ...answers, ...more });
        end({ step: "asking", question });
        return;
      }
      if ("problem" in reading) {
        end({ step: "choosing", ending: { why: "refused", name: source.name, refusal: reading } });
        return;
      }
      const plan = await planImport(reading, recordsOnDevice(this.#account.db), {
        ...options,
        onProgress: half(1),
      });
      signal.throwIfAborted();
      this.#plan = plan;
      end({ step: "preview", name: source.name, plan });
    } catch (error) {
      const ending: Ending = file ? { why: "unreadable" } : { why: "fetch", error };
      end({ step: "choosing", ending });
    }
  }

  async answer(answers: Answers): Promise<void> {
    await this.#readAgain?.(answers);
  }

  /** Writes the plan, or what a failure left of it. */
  async write(): Promise<void> {
    const plan = this.#plan;
    if (!plan || this.state.get().step === "working") return;
    const share = () => this.#written / plan.edits.length;
    try {
      await this.#account.inBulk(async () => {
        while (this.#written < plan.edits.length && !this.#stop.signal.aborted) {
          this.#show("writing", share());
          const { count, undo } = await writeBatch(this.#account, plan, this.#written);
          this.#undo.push(...undo.reverse().filter(({ id }) => !plan.carried.has(id)));
          this.#written += count;
        }
      });
    } catch (error) {
      return this.#fail("writing", error, share());
    }
    if (this.#stop.signal.aborted) await this.#takeBack("cancelled");
    else this.state.set({ step: "done", plan });
  }

  async undo(): Promise<void> {
    if (this.state.get().step !== "working") await this.#takeBack("undone");
  }

  /** What has been written by then is taken back. */
  cancel(): void {
    const state = this.state.get();
    if (state.step === "working" && state.work === "writing") this.#stop.abort();
    else if (state.step !== "working" || state.work !== "undoing") this.close({ why: "cancelled" });
  }

  /** Keeps what is written, and forgets how to undo it. */
  close(ending?: Ending): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#plan = undefined;
    this.#readAgain = undefined;
    this.#written = 0;
    this.#undo = [];
    this.state.set({ step: "choosing", ending });
  }

  async #takeBack(why: "cancelled" | "undone"): Promise<void> {
    const total = this.#undo.length;
    const share = () => 1 - this.#undo.length / total;
    try {
      this.#show("undoing", 0);
      const stored = recordsOnDevice(this.#account.db);
      const kept = this.#plan && (await holdersOfOwnWork(this.#plan, stored));
      this.#undo = this.#undo.filter(({ id }) => !kept?.has(id));
      await this.#account.inBulk(async () => {
        while (this.#undo.length > 0) {
          this.#show("undoing", share());
          await this.#account.write(this.#undo.slice(-BATCH).reverse());
          this.#undo.splice(-BATCH);
        }
      });
    } catch (error) {
      return this.#fail("undoing", error, share());
    }
    this.close({ why });
  }

  #fail(work: "writing" | "undoing", error: unknown, share: number): void {
    const problem = isDiskFull(error) ? "disk-full" : "write-failed";
    this.state.set({ step: "failed", work, problem, share });
  }

  /** In steps of a fiftieth, since each one is a render. */
  #show(work: Work, exact: number): void {
    const [state, share] = [this.state.get(), Math.floor(exact * 50) / 50];
    const isShown = state.step === "working" && state.work === work && state.share >= share;
    if (!isShown) this.state.set({ step: "working", work, share });
  }
}
