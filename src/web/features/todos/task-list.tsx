import type { ReactNode } from "react";
import { put } from "#core/records/edits.ts";
import { taskKind } from "#core/todos/task.ts";
import { isFinished } from "#core/todos/todo.ts";
import { type OrderField, orderTodos } from "#core/todos/views.ts";
import { useWrite } from "#web/store/use-write.ts";
import { SortableList } from "#web/ui/sortable-list.tsx";
import { FinishedTasks } from "./finished-tasks.tsx";
import { TaskRow } from "./task-row.tsx";
import type { RowsProps } from "./task-rows.tsx";
import { useTodoWords } from "./use-todo-words.ts";

interface ListProps extends RowsProps {
  order: OrderField;
  /** Shown when all is finished, or there is nothing. */
  empty?: ReactNode;
  /** Whether the tasks that are put away belong here. */
  withPutAway?: boolean;
}

/** In the member's own order. What was ticked before today is folded away. */
export function TaskList({
  label,
  todos,
  plans,
  within,
  order,
  empty,
  withPutAway = false,
}: ListProps) {
  const write = useWrite();
  const { title } = useTodoWords();
  const today = plans.now.date;
  const inSight = orderTodos(
    todos.filter((todo) => !isFinished(todo, today)),
    order,
  );

  return (
    <div className="empty:hidden">
      {inSight.length === 0 ? (
        empty
      ) : (
        <SortableList
          label={label}
          items={inSight}
          titleOf={title}
          onMove={(moves) =>
            write(moves.map(({ id, position }) => put(taskKind, id, { [order]: position })))
          }
        >
          {(todo) => <TaskRow todo={todo} plans={plans} within={within} />}
        </SortableList>
      )}
      <FinishedTasks
        todos={todos.filter((todo) => isFinished(todo, today))}
        plans={plans}
        within={within}
        withPutAway={withPutAway}
      />
    </div>
  );
}
