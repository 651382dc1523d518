import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import { useId, useState } from "react";
import { canMoveTo } from "#core/todos/task-edits.ts";
import type { Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { TaskFacts, type Within } from "./task-facts.tsx";
import { TaskTick, titleClass } from "./task-tick.tsx";
import { useQuickDays, useTodoActions } from "./use-todo-actions.ts";
import { useTodoWords } from "./use-todo-words.ts";

const MOVES = ["tomorrow", "nextWeek"] as const;

interface Props {
  todo: Todo;
  plans: Plans;
  within?: Within;
}

export function TaskRow({ todo, plans, within }: Props) {
  const { t } = useTexts();
  const { title } = useTodoWords();
  const { move } = useTodoActions(plans);
  const days = useQuickDays();
  const titleId = useId();
  // Buttons that came or went with a tick would move the rows below, under the member's finger.
  const canMove = MOVES.some((name) => canMoveTo(todo, days[name]));
  const [couldMove, setCouldMove] = useState(canMove);
  if (canMove && !couldMove) setCouldMove(true);

  return (
    <div className="flex items-start">
      <TaskTick todo={todo} plans={plans} />
      <div className="min-w-0 flex-1 items-start md:flex">
        <Link
          to="/todos"
          search={{ task: todo.id }}
          className="block min-h-11 min-w-0 flex-1 rounded-control py-2.5 -outline-offset-2"
        >
          <span id={titleId} className={`line-clamp-3 wrap-anywhere ${titleClass(todo) ?? ""}`}>
            {title(todo)}{" "}
          </span>
          <TaskFacts todo={todo} plans={plans} within={within} />
        </Link>
        <div className="flex max-md:-mt-3 max-md:-ml-2 max-md:empty:hidden max-md:in-data-sortable:-mr-10">
          {couldMove &&
            MOVES.map((name) => (
              <button
                key={name}
                type="button"
                aria-describedby={titleId}
                // A disabled button would drop the focus.
                aria-disabled={!canMoveTo(todo, days[name])}
                onClick={() => canMoveTo(todo, days[name]) && move(todo, days[name])}
                className="flex min-h-11 items-center gap-1 rounded-control px-2 text-sm whitespace-nowrap text-accent not-aria-disabled:hover:bg-tint aria-disabled:text-soft aria-disabled:opacity-50"
              >
                <ArrowRight size={14} />
                {t(`days.${name}`)}
              </button>
            ))}
        </div>
      </div>
    </div>
  );
}
