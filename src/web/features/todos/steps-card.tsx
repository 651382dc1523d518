import { type StepValues, stepKind } from "#core/todos/task.ts";
import { ONCE, type Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { Checklist } from "#web/ui/checklist.tsx";

export function StepsCard({ todo: { id, current }, plans }: { todo: Todo; plans: Plans }) {
  const { t } = useTexts();
  const slot = current?.slot ?? ONCE;
  return (
    <Card title={t("todos.steps")}>
      <Checklist<StepValues>
        kind={stepKind}
        parentId={id}
        lines={plans.steps.filter(({ parentId }) => parentId === id)}
        label={t("todos.steps")}
        addLabel={t("todos.addStep")}
        isDone={({ doneFor }) => doneFor === slot}
        setDone={(isDone) => ({ doneFor: isDone ? slot : null })}
      />
    </Card>
  );
}
