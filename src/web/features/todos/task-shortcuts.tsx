import { useNavigate } from "@tanstack/react-router";
import { Pause, Play, SkipForward, Timer, Undo2 } from "lucide-react";
import { nowAt } from "#core/time/now.ts";
import type { TaskValues } from "#core/todos/task.ts";
import { canMoveTo, setPaused } from "#core/todos/task-edits.ts";
import { isOpen, type Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { OpenItem } from "#web/store/use-open-record.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Chip } from "#web/ui/chip.tsx";
import { useQuickDays, useTodoActions } from "./use-todo-actions.ts";

const DAYS = ["today", "tomorrow", "nextWeek"] as const;

interface Props {
  open: OpenItem<TaskValues>;
  todo: Todo;
  plans: Plans;
}

/** What is one tap away in a task's own screen. */
export function TaskShortcuts({ open, todo, plans }: Props) {
  const { t } = useTexts();
  const { move, skip, tick } = useTodoActions(plans);
  const days = useQuickDays();
  const navigate = useNavigate();
  const { repeat, current, task } = todo;
  const offered = DAYS.filter((name) => (repeat ? canMoveTo(todo, days[name]) : isOpen(todo)));

  return (
    <div className="flex flex-wrap gap-x-2 empty:hidden">
      {offered.map((name) => (
        <Chip
          key={name}
          pressed={repeat ? undefined : current?.date === days[name]}
          onClick={() => move(todo, days[name])}
        >
          {t(`days.${name}`)}
        </Chip>
      ))}
      {isOpen(todo) && !repeat?.essential && (
        <Chip icon={Timer} onClick={() => navigate({ to: "/focus", search: { task: todo.id } })}>
          {t("focus.title")}
        </Chip>
      )}
      {repeat && isOpen(todo) && (
        <Chip icon={SkipForward} onClick={() => skip(todo)}>
          {t("repeat.skip")}
        </Chip>
      )}
      {current?.state === "skipped" && (
        <Chip icon={Undo2} onClick={() => tick(todo, false)}>
          {t("repeat.unskip")}
        </Chip>
      )}
      {repeat && (
        <Chip
          icon={task.paused ? Play : Pause}
          onClick={() =>
            open.change((stored) => setPaused(stored, !task.paused, nowAt(Date.now(), plans.now)))
          }
        >
          {t(task.paused ? "repeat.resume" : "repeat.pause")}
        </Chip>
      )}
    </div>
  );
}
