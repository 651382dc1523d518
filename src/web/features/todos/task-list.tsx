import { type ReactNode, useState } from "react";
import { put } from "#core/records/edits.ts";
import { taskKind } from "#core/todos/task.ts";
import { isFinished, type Todo } from "#core/todos/todo.ts";
import { type OrderField, orderTodos } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { SortableList } from "#web/ui/sortable-list.tsx";
import type { Within } from "./task-facts.tsx";
import { TaskRow } from "./task-row.tsx";
import { useTodoWords } from "./use-todo-words.ts";

const PAGE_SIZE = 50;

interface Props {
  label: string;
  todos: readonly Todo[];
  plans: Plans;
  within?: Within;
}

/** In the order given, a page at a time. */
export function TaskRows({ label, todos, plans, within }: Props) {
  const { t } = useTexts();
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul aria-label={label}>
        {todos.slice(0, shown).map((todo) => (
          <li key={todo.id}>
            <TaskRow todo={todo} plans={plans} within={within} />
          </li>
        ))}
      </ul>
      {todos.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("common.showMore")}</Button>
      )}
    </>
  );
}

interface ListProps extends Props {
  order: OrderField;
  /** Shown when all is finished, or there is nothing. */
  empty?: ReactNode;
}

/** In the member's own order. What was ticked before today is folded away. */
export function TaskList({ label, todos, plans, within, order, empty }: ListProps) {
  const { t } = useTexts();
  const write = useWrite();
  const { title } = useTodoWords();
  const today = plans.now.date;
  const inSight = orderTodos(
    todos.filter((todo) => !isFinished(todo, today)),
    order,
  );
  const finished = todos
    .filter((todo) => isFinished(todo, today))
    .sort((first, second) => ((first.lastDone ?? "") < (second.lastDone ?? "") ? 1 : -1));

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
      {finished.length > 0 && (
        <Fold title={`${t("todos.finished")} (${finished.length})`}>
          <TaskRows label={t("todos.finished")} todos={finished} plans={plans} within={within} />
        </Fold>
      )}
    </div>
  );
}
