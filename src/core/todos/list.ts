import * as z from "zod/mini";
import { choice, commonFields, type Item, type Kind, oneOf } from "#core/records/kind.ts";
import { type Day, daySchema } from "#core/time/day.ts";

export const LIST_TYPES = ["short-term", "long-term"] as const;

/** Most pressing first. */
export const PRIORITIES = ["high", "medium", "low", "none"] as const;

export const LIST_STATUSES = ["active", "upcoming", "overdue", "completed"] as const;
export type ListStatus = (typeof LIST_STATUSES)[number];

const schema = z.object({
  ...commonFields,
  title: z.optional(z.string()),
  type: choice,
  reward: z.optional(z.string()),
  priority: choice,
  startDate: z.optional(daySchema),
  endDate: z.optional(daySchema),
  reminderEnabled: z.optional(z.boolean()),
  reminderMinutes: z.optional(z.int().check(z.gte(0))),
});

export type ListValues = z.infer<typeof schema>;
export type TodoList = Item<ListValues>;

export const listKind: Kind<ListValues> = { name: "todoList", schema, ongoing: true };

export const toListType = (stored: unknown) => oneOf(LIST_TYPES, stored) ?? "short-term";
export const toPriority = (stored: unknown) => oneOf(PRIORITIES, stored) ?? "none";

export interface Tally {
  done: number;
  total: number;
}

export function isComplete({ done, total }: Tally): boolean {
  return total > 0 && done === total;
}

export function listStatus(list: ListValues, tally: Tally, today: Day): ListStatus {
  if (isComplete(tally)) return "completed";
  if (list.endDate && list.endDate < today) return "overdue";
  return list.startDate && list.startDate > today ? "upcoming" : "active";
}

/** By priority, then by the nearest end, then the newest first. */
export function compareLists(first: TodoList, second: TodoList): number {
  const order = ({ priority, endDate }: TodoList) =>
    `${PRIORITIES.indexOf(toPriority(priority))} ${endDate ?? "~"}`;
  if (order(first) !== order(second)) return order(first) < order(second) ? -1 : 1;
  return first.id < second.id ? 1 : -1;
}
