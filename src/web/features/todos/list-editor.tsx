import type { SyncRecord } from "#core/records/record.ts";
import { listKind } from "#core/todos/list.ts";
import { tallyOf } from "#core/todos/todo.ts";
import { itemsOf } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useOpenRecord } from "#web/store/use-open-record.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { Editor, TitleArea } from "#web/ui/editor.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { QuickAdd } from "#web/ui/quick-add.tsx";
import { ListFields } from "./list-fields.tsx";
import { ListSummary } from "./list-summary.tsx";
import { TaskList } from "./task-list.tsx";
import { useTodoActions } from "./use-todo-actions.ts";
import { useTodoWords } from "./use-todo-words.ts";

interface Props {
  id: string;
  record: SyncRecord | undefined;
  plans: Plans;
}

export function ListEditor({ id, record, plans }: Props) {
  const { t } = useTexts();
  const open = useOpenRecord(listKind, id, record);
  const { add } = useTodoActions(plans);
  const items = itemsOf(plans.todos, id);

  const { title } = useTodoWords();
  const titles = items
    .filter(({ repeat }) => repeat?.essential)
    .map(title)
    .join(", ");
  const warning = titles && t("lists.takesEssential", { titles });

  return (
    <Editor name={t("lists.list")} open={open} page="/todos" trashDetail={warning}>
      <Card className="space-y-2">
        <TitleArea
          label={t("editor.title")}
          value={open.item.title}
          onType={(title) => open.type({ title })}
        />
        <ListSummary list={open.item} tally={tallyOf(items)} />
        <TaskList
          label={t("todos.tasks")}
          todos={items}
          plans={plans}
          within="list"
          order="position"
        />
        <div className="pt-2">
          <QuickAdd
            isMain
            label={t("todos.add.inbox")}
            place={`task.${id}`}
            onAdd={(titles) => add(titles, { parentId: id })}
          />
        </div>
      </Card>
      <Card className="py-2 sm:py-3">
        <Fold title={t("lists.details")}>
          <div className="pb-3">
            <ListFields open={open} />
          </div>
        </Fold>
      </Card>
    </Editor>
  );
}
