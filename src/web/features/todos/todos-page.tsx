import { useNavigate } from "@tanstack/react-router";
import { oneOf } from "#core/records/kind.ts";
import { listKind } from "#core/todos/list.ts";
import { taskKind } from "#core/todos/task.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePlans } from "#web/store/use-plans.ts";
import { Choice } from "#web/ui/choice.tsx";
import { Page } from "#web/ui/page.tsx";
import { RecordScreen } from "#web/ui/record-screen.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { ListEditor } from "./list-editor.tsx";
import { ListsView } from "./lists-view.tsx";
import { TaskEditor } from "./task-editor.tsx";
import { InboxView, LaterView, TodayView } from "./task-views.tsx";

const VIEW_NAMES = ["today", "later", "inbox", "lists"] as const;
const VIEWS = { today: TodayView, later: LaterView, inbox: InboxView, lists: ListsView };

/** One of four views, or with `?task=` or `?list=` one record. */
export function TodosPage() {
  const { t } = useTexts();
  const query = useQuery();
  const navigate = useNavigate();
  const plans = usePlans();
  if (!plans) return null;

  const id = query.task ?? query.list;
  if (id) {
    const [kind, RecordEditor] = query.task ? [taskKind, TaskEditor] : [listKind, ListEditor];
    return (
      <RecordScreen
        key={id}
        kind={kind}
        id={id}
        page={{ to: "/todos", name: t("pages.todoLists") }}
      >
        {(record) => <RecordEditor id={id} record={record} plans={plans} />}
      </RecordScreen>
    );
  }

  const view = oneOf(VIEW_NAMES, query.view) ?? "today";
  const View = VIEWS[view];
  return (
    <Page narrow title={t("pages.todoLists")}>
      <Choice
        label={t("todos.view")}
        options={VIEW_NAMES}
        labelOf={(name) => t(`todos.views.${name}`)}
        value={view}
        onChange={(name) => navigate({ to: "/todos", search: { view: name }, replace: true })}
      />
      <View plans={plans} />
    </Page>
  );
}
