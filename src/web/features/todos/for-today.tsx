import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { ArrowRight, Plus } from "lucide-react";
import { type Todo, tallyOf } from "#core/todos/todo.ts";
import { forHome, inSight, nearestReward } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Reward } from "#web/ui/reward.tsx";
import { Doses } from "./doses.tsx";
import { LeftOver } from "./left-over.tsx";
import { TaskTick, titleClass } from "./task-tick.tsx";
import { useTodoWords } from "./use-todo-words.ts";

function Row({ todo, plans }: { todo: Todo; plans: Plans }) {
  const { title, facts } = useTodoWords();
  const [fact] = facts(todo, { showsToday: false });
  return (
    <li className="flex items-start">
      <TaskTick todo={todo} plans={plans} />
      <Link
        to="/todos"
        search={{ task: todo.id }}
        className="min-w-0 flex-1 rounded-control py-2.5"
      >
        <span className="flex items-baseline justify-between gap-3">
          <span className={clsx("line-clamp-2 wrap-anywhere", titleClass(todo))}>
            {title(todo)}{" "}
          </span>
          {fact && (
            <span
              className={clsx(
                "max-w-[45%] flex-none text-right text-sm",
                fact.isPressing ? "text-warm" : "text-soft",
              )}
            >
              {fact.text}{" "}
            </span>
          )}
        </span>
        {todo.doses.length > 1 && <Doses doses={todo.doses} />}
      </Link>
    </li>
  );
}

export function ForToday({ todos, plans }: { todos: readonly Todo[]; plans: Plans }) {
  const { t } = useTexts();
  const tally = tallyOf(inSight(todos, plans.now.date));
  const shown = forHome(todos, plans.now.date);
  const next = nearestReward(todos, plans.lists, plans.todos);
  const hasMore = shown.length < todos.length;
  const Icon = hasMore ? ArrowRight : Plus;

  return (
    <Card
      title={t("todos.forToday")}
      aside={
        tally.total > 0 && <p className="text-sm text-soft">{t("common.tally", { ...tally })}</p>
      }
      className="pb-2 sm:pb-3"
    >
      {todos.length === 0 ? (
        <p className="text-soft">{t("todos.nothingPlanned")}</p>
      ) : (
        <ul className="-mt-1">
          {shown.map((todo) => (
            <Row key={todo.id} todo={todo} plans={plans} />
          ))}
        </ul>
      )}
      {next && (
        <Reward reward={next.reward} left={next.tally.total - next.tally.done} className="mt-2" />
      )}
      <LeftOver todos={todos} />
      <Link to="/todos" className={buttonClass("quiet", "mt-1 -ml-3")}>
        <Icon size={18} />
        {t(hasMore ? "todos.seeAll" : "todos.add.inbox")}
      </Link>
    </Card>
  );
}
