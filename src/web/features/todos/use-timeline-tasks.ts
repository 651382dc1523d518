import { CircleCheck, Pill } from "lucide-react";
import type { Todo } from "#core/todos/todo.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import type { TimelineItem } from "#web/ui/timeline-item.ts";
import { useTodoWords } from "./use-todo-words.ts";

/** Those of today's tasks that have a time, and each dose. */
export function useTimelineTasks(todos: readonly Todo[]): TimelineItem[] {
  const { today } = useMember();
  const { title, outcome } = useTodoWords();
  const { duration } = useTimeWords();

  return todos.flatMap((todo) => {
    const { repeat, doses, current, task } = todo;
    const minutes = task.estimateMinutes;
    return (repeat?.essential ? doses : current ? [current] : [])
      .filter(({ date, time }) => time && date === today)
      .map((occurrence) => ({
        key: `${todo.id} ${occurrence.slot}`,
        time: occurrence.time,
        minutes,
        title: title(todo),
        detail: outcome(occurrence) ?? (minutes ? duration(minutes) : undefined),
        icon: repeat?.essential ? Pill : CircleCheck,
        isSettled: occurrence.state !== "open" && occurrence.state !== "later",
        to: "/todos",
        search: { task: todo.id },
      }));
  });
}
