import { clsx } from "clsx";
import { Flag, ListChecks, ListTree, type LucideIcon, Pill, Sprout } from "lucide-react";
import { toPriority } from "#core/todos/list.ts";
import type { Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Doses } from "./doses.tsx";
import { type Fact, useTodoWords } from "./use-todo-words.ts";

/** What the screen around a row already says, and so is left out of it. */
export type Within = "today" | "list" | "project";

interface Props {
  todo: Todo;
  plans: Plans;
  within?: Within;
}

export function TaskFacts({ todo, plans, within }: Props) {
  const { t } = useTexts();
  const { isVisible } = usePageVisibility();
  const { task, current, doses } = todo;
  const priority = toPriority(task.priority);
  const steps = plans.steps.filter(({ parentId }) => parentId === task.id);
  const done = steps.filter(({ doneFor }) => doneFor && doneFor === current?.slot).length;
  const list = plans.lists.find(({ id }) => id === task.parentId);
  const project = plans.projects.find(({ id }) => id === task.projectId);

  const facts: (Fact & { icon?: LucideIcon })[] = [
    ...useTodoWords().facts(todo, { showsToday: within !== "today" }),
    todo.repeat?.essential && { icon: Pill, text: t("repeat.essential") },
    priority !== "none" && {
      icon: Flag,
      text: t(`priorities.${priority}`),
      isPressing: priority === "high",
    },
    steps.length > 0 && { icon: ListTree, text: t("common.tally", { done, total: steps.length }) },
    within !== "list" && list?.title && { icon: ListChecks, text: list.title },
    within !== "project" &&
      isVisible("unfinishedProjects") &&
      project?.title && { icon: Sprout, text: project.title },
  ].flatMap((fact) => fact || []);

  return (
    <>
      <span className="flex flex-wrap gap-x-3 text-sm text-soft">
        {facts.map(({ text, isPressing, icon: Icon }) => (
          <span
            key={`${Icon?.displayName} ${text}`}
            className={clsx("flex max-w-full items-center gap-1", isPressing && "text-warm")}
          >
            {Icon && <Icon size={14} />}
            <span className={clsx(Icon && "truncate")}>{text} </span>
          </span>
        ))}
      </span>
      {doses.length > 1 && <Doses doses={doses} />}
    </>
  );
}
