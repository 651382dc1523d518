import { CalendarClock, Inbox, type LucideIcon, Sun } from "lucide-react";
import { itemsOf, splitByDay } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { QuickAdd } from "#web/ui/quick-add.tsx";
import { LeftOver } from "./left-over.tsx";
import { TaskList } from "./task-list.tsx";
import { TaskRows } from "./task-rows.tsx";
import { useQuickDays, useTodoActions } from "./use-todo-actions.ts";

type View = "today" | "later" | "inbox";

const ICONS: Record<View, LucideIcon> = { today: Sun, later: CalendarClock, inbox: Inbox };

function Empty({ view }: { view: View }) {
  const { t } = useTexts();
  return (
    <OnceArrived>
      <EmptyNote icon={ICONS[view]} text={t(`todos.empty.${view}`)} />
    </OnceArrived>
  );
}

function Adder({ view, plans }: { view: View; plans: Plans }) {
  const { t } = useTexts();
  const { add } = useTodoActions(plans);
  const days = useQuickDays();
  const date = { today: days.today, later: days.tomorrow, inbox: undefined }[view];
  return (
    <QuickAdd
      isMain
      label={t(`todos.add.${view}`)}
      place={`task.${view}`}
      onAdd={(titles) =>
        add(
          titles,
          { when: date && { date } },
          { text: t("todos.added", { count: titles.length }), key: "added" },
        )
      }
    />
  );
}

export function TodayView({ plans }: { plans: Plans }) {
  const { t } = useTexts();
  const { today } = splitByDay(plans.todos, plans.now.date);
  return (
    <Card className="space-y-2">
      <Adder view="today" plans={plans} />
      <LeftOver todos={today} />
      <TaskList
        label={t("todos.views.today")}
        todos={today}
        plans={plans}
        within="today"
        order="dayPosition"
        empty={<Empty view="today" />}
      />
    </Card>
  );
}

export function LaterView({ plans }: { plans: Plans }) {
  const { t } = useTexts();
  const { later } = splitByDay(plans.todos, plans.now.date);
  return (
    <Card className="space-y-2">
      <Adder view="later" plans={plans} />
      {later.length === 0 ? (
        <Empty view="later" />
      ) : (
        <TaskRows label={t("todos.views.later")} todos={later} plans={plans} />
      )}
    </Card>
  );
}

/** Every task without a list. Those that a project holds are one step away. */
export function InboxView({ plans }: { plans: Plans }) {
  const { t } = useTexts();
  const projectIds = new Set<string | undefined>(plans.projects.map(({ id }) => id));
  const all = itemsOf(plans.todos, undefined);
  const inProjects = all.filter(({ task }) => projectIds.has(task.projectId));
  return (
    <Card className="space-y-2">
      <Adder view="inbox" plans={plans} />
      <TaskList
        label={t("todos.views.inbox")}
        todos={all.filter(({ task }) => !projectIds.has(task.projectId))}
        plans={plans}
        order="position"
        empty={<Empty view="inbox" />}
        withPutAway
      />
      {inProjects.length > 0 && (
        <Fold title={`${t("todos.inProjects")} (${inProjects.length})`}>
          <TaskList
            label={t("todos.inProjects")}
            todos={inProjects}
            plans={plans}
            order="position"
          />
        </Fold>
      )}
    </Card>
  );
}
