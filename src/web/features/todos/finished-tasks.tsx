import { useState } from "react";
import { eachOnce } from "#core/records/each-once.ts";
import { type Todo, toTodo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readPutAway } from "#web/store/read-tasks.ts";
import { useLive } from "#web/store/use-live.ts";
import { Fold } from "#web/ui/fold.tsx";
import { PAGE_SIZE, type RowsProps, TaskPage } from "./task-rows.tsx";

interface Props extends Omit<RowsProps, "label"> {
  withPutAway: boolean;
}

const latestFirst = (first: Todo, second: Todo) =>
  (second.lastDone ?? "").localeCompare(first.lastDone ?? "");

/** What was ticked before today. Tasks that are put away are read a page at a time. */
export function FinishedTasks({ todos, withPutAway, ...rows }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const { now } = rows.plans;
  const [shown, setShown] = useState(PAGE_SIZE);
  const putAway = useLive(
    async () => (withPutAway ? readPutAway(db, now.date, shown) : undefined),
    [db, withPutAway, now.date, shown],
  );
  const total = todos.length + (putAway?.total ?? 0);
  if (total === 0 || (withPutAway && !putAway)) return null;

  const older = putAway?.tasks.map((task) => toTodo(task, [], now)) ?? [];
  return (
    <Fold title={`${t("todos.finished")} (${total})`}>
      <TaskPage
        {...rows}
        label={t("todos.finished")}
        todos={eachOnce(todos, older).sort(latestFirst).slice(0, shown)}
        onMore={total > shown ? () => setShown(shown + PAGE_SIZE) : undefined}
      />
    </Fold>
  );
}
