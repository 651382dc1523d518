import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { QuickAdd } from "#web/ui/quick-add.tsx";
import { TaskList } from "./task-list.tsx";
import { useTodoActions } from "./use-todo-actions.ts";

export function ProjectTasks({ projectId, plans }: { projectId: string; plans: Plans }) {
  const { t } = useTexts();
  const { add } = useTodoActions(plans);
  return (
    <Card title={t("todos.tasks")} className="space-y-2">
      <TaskList
        label={t("todos.tasks")}
        todos={plans.todos.filter(({ task }) => task.projectId === projectId)}
        plans={plans}
        within="project"
        order="projectPosition"
        empty={<p className="text-soft">{t("todos.empty.project")}</p>}
      />
      <QuickAdd
        isMain
        label={t("todos.add.inbox")}
        place={`task.${projectId}`}
        onAdd={(titles) => add(titles, { projectId })}
      />
    </Card>
  );
}
