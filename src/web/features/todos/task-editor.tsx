import type { SyncRecord } from "#core/records/record.ts";
import { taskKind } from "#core/todos/task.ts";
import { toTodo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readTicks } from "#web/store/read-plans.ts";
import { useLive } from "#web/store/use-live.ts";
import { useOpenRecord } from "#web/store/use-open-record.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { Editor, TitleArea } from "#web/ui/editor.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { NotesCard } from "#web/ui/notes-card.tsx";
import { HistoryCard } from "./history-card.tsx";
import { RepeatFields } from "./repeat-fields.tsx";
import { StepsCard } from "./steps-card.tsx";
import { TaskFacts } from "./task-facts.tsx";
import { TaskFields } from "./task-fields.tsx";
import { TaskShortcuts } from "./task-shortcuts.tsx";
import { TaskTick } from "./task-tick.tsx";

interface Props {
  id: string;
  record: SyncRecord | undefined;
  plans: Plans;
}

export function TaskEditor({ id, record, plans }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const open = useOpenRecord(taskKind, id, record);
  const ticks = useLive(() => readTicks(db, id), [db, id]);
  if (!ticks) return null;

  const task = open.item;
  const todo = toTodo(task, ticks, plans.now);

  return (
    <Editor name={t("todos.task")} open={open} page="/todos">
      <Card className="space-y-2 pb-2 sm:pb-3">
        <div className="flex items-start">
          <TaskTick todo={todo} plans={plans} />
          <div className="min-w-0 flex-1">
            <TitleArea
              label={t("editor.title")}
              value={task.title}
              onType={(title) => open.type({ title })}
            />
            <p className="min-h-5">
              <TaskFacts todo={todo} plans={plans} />
            </p>
          </div>
        </div>
        <TaskShortcuts open={open} todo={todo} plans={plans} />
        <div className="divide-y border-t">
          <Fold title={t("common.details")}>
            <TaskFields open={open} plans={plans} hasDates={!todo.repeat} />
          </Fold>
          <Fold title={t("repeat.title")}>
            <RepeatFields open={open} todo={todo} ticks={ticks} />
          </Fold>
        </div>
      </Card>
      <StepsCard todo={todo} plans={plans} />
      <NotesCard plain={task.notes} {...open.text} />
      <HistoryCard task={task} ticks={ticks} now={plans.now} />
    </Editor>
  );
}
