import { useState } from "react";
import type { Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Button } from "#web/ui/button.tsx";
import type { Within } from "./task-facts.tsx";
import { TaskRow } from "./task-row.tsx";

export const PAGE_SIZE = 50;

export interface RowsProps {
  label: string;
  todos: readonly Todo[];
  plans: Plans;
  within?: Within;
}

export function TaskPage({ label, todos, onMore, ...row }: RowsProps & { onMore?: () => void }) {
  const { t } = useTexts();
  return (
    <>
      <ul aria-label={label}>
        {todos.map((todo) => (
          <li key={todo.id}>
            <TaskRow todo={todo} {...row} />
          </li>
        ))}
      </ul>
      {onMore && <Button onClick={onMore}>{t("common.showMore")}</Button>}
    </>
  );
}

/** In the order given, a page at a time. */
export function TaskRows({ todos, ...rows }: RowsProps) {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <TaskPage
      {...rows}
      todos={todos.slice(0, shown)}
      onMore={todos.length > shown ? () => setShown(shown + PAGE_SIZE) : undefined}
    />
  );
}
