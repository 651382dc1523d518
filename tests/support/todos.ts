import fc from "fast-check";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Edit } from "#core/records/edit.ts";
import { type Changes, create, put } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { addDays, type DayRule, daySchema } from "#core/time/day.ts";
import { type Now, nowAt } from "#core/time/now.ts";
import { REPEAT_UNITS, type Repeat } from "#core/todos/repeat.ts";
import { type TaskValues, taskKind } from "#core/todos/task.ts";
import { settle } from "#core/todos/task-edits.ts";
import { type Outcome, type Tick, tickKind, toTicks } from "#core/todos/tick.ts";
import { type Todo, toTodo } from "#core/todos/todo.ts";
import { idOf } from "./records.ts";

export const day = (text: string) => daySchema.parse(text);

/** The moment at which a member's clock shows this, such as "2026-03-05T08:12". */
export function at(clock: string, { zone = "UTC", dayStartsAt = "00:00" }: Partial<DayRule> = {}) {
  const instant = Temporal.PlainDateTime.from(clock).toZonedDateTime(zone).epochMilliseconds;
  return nowAt(instant, { zone, dayStartsAt });
}

export function daily(start: string, rule: Partial<Repeat> = {}): Repeat {
  return { unit: "day", every: 1, start: day(start), ...rule };
}

/** Mostly the last days of a month, and often a leap day. */
export const awkwardDays = fc.oneof(
  fc.constantFrom("2024-02-29", "2028-02-29", "2096-02-29").map(day),
  fc
    .tuple(fc.integer({ min: 0, max: 59 }), fc.integer({ min: -3, max: 0 }))
    .map(([months, days]) =>
      addDays(day(Temporal.PlainDate.from("2024-01-01").add({ months }).toString()), days),
    ),
  fc.nat(1800).map((days) => addDays(day("2024-01-01"), days)),
);

export const schedules: fc.Arbitrary<Repeat> = fc.record({
  unit: fc.constantFrom(...REPEAT_UNITS),
  every: fc.integer({ min: 1, max: 4 }),
  start: awkwardDays,
  weekdays: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 4 }),
});

/** One task with its ticks, changed only by the edits that the app makes. */
export class TestTask {
  readonly id: string;
  private readonly edits: Edit[] = [];
  private records = new Map<string, SyncRecord>();

  constructor(values: TaskValues, number = 1) {
    this.id = idOf(number);
    this.write(create(taskKind, this.id, { title: "Bins", ...values }));
  }

  write(edit: Edit): void {
    this.edits.push(edit);
    this.records = applyInMemory(this.edits, 0);
  }

  get values() {
    const record = this.records.get(this.id);
    if (!record) throw new Error("The task is gone");
    return readRecord(taskKind, record);
  }

  get tickRecords() {
    const records = [...this.records.values()].filter(({ kind }) => kind === tickKind.name);
    return records.map((record) => readRecord(tickKind, record));
  }

  get ticks(): Tick[] {
    return toTicks(this.tickRecords);
  }

  asOf(now: Now): Todo {
    return toTodo(this.values, this.ticks, now);
  }

  change(decide: (task: TaskValues) => Changes<TaskValues>): void {
    this.write(put(taskKind, this.id, decide));
  }

  /** Taps its tick box, or with null unticks it. */
  settle(now: Now, outcome: Outcome | null = "done"): void {
    const todo = this.asOf(now);
    if (!todo.current) throw new Error("There is nothing to tick");
    this.write(settle(todo, todo.current, outcome ?? undefined, now));
  }
}
