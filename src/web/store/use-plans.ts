import { useMemo } from "react";
import type { Now } from "#core/time/now.ts";
import { type Todo, toTodo } from "#core/todos/todo.ts";
import { useMember } from "./member.tsx";
import { readPlans, type StoredPlans } from "./read-plans.ts";
import { useLive } from "./use-live.ts";
import { useNow } from "./use-now.ts";

export interface Plans extends Omit<StoredPlans, "tasks"> {
  todos: Todo[];
  now: Now;
}

/** Tasks, lists and projects as they stand this minute. */
export function usePlans(): Plans | undefined {
  const { db } = useMember().account;
  const now = useNow();
  const stored = useLive(() => readPlans(db, now.date), [db, now.date]);
  return useMemo(() => {
    if (!stored) return undefined;
    const { tasks, ...rest } = stored;
    return { ...rest, now, todos: tasks.map(({ task, ticks }) => toTodo(task, ticks, now)) };
  }, [stored, now]);
}
