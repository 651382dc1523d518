import { Clock, Pause } from "lucide-react";
import type { Todo } from "#core/todos/todo.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { TickBox } from "#web/ui/tick-box.tsx";
import { useTodoActions } from "./use-todo-actions.ts";
import { useTodoWords } from "./use-todo-words.ts";

export function TaskTick({ todo, plans }: { todo: Todo; plans: Plans }) {
  const { tick } = useTodoActions(plans);
  const { title, doseName } = useTodoWords();
  const Waiting = todo.task.paused ? Pause : Clock;
  return todo.current ? (
    <TickBox
      label={title(todo)}
      description={todo.doses.length > 1 ? doseName(todo.current) : undefined}
      checked={todo.current.state === "done"}
      onChange={(isDone) => tick(todo, isDone)}
      className="-ml-2.5"
    />
  ) : (
    <span className="-ml-2.5 flex size-11 flex-none items-center justify-center text-soft">
      <Waiting size={20} />
    </span>
  );
}

/** Struck through once nothing more is asked today. */
export function titleClass({ current, doses }: Todo): string | undefined {
  const isSettled = current?.at && doses.every(({ state }) => state !== "later");
  return isSettled ? "text-soft line-through" : undefined;
}
