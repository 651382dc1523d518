import { ListChecks, Sprout } from "lucide-react";
import { overviewOf } from "#core/projects/overview.ts";
import { isUnfinished } from "#core/projects/project.ts";
import { isComplete } from "#core/todos/list.ts";
import { tallyOf } from "#core/todos/todo.ts";
import { itemsOf } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import type { Plans } from "#web/store/use-plans.ts";
import type { TimelineItem } from "#web/ui/timeline-item.ts";

/** The lists and projects that are due today. */
export function useDeadlines(plans: Plans | undefined): TimelineItem[] {
  const { t } = useTexts();
  const { isVisible } = usePageVisibility();
  if (!plans) return [];

  const { todos, blockers, now } = plans;
  const line = ({ id, title }: { id: string; title?: string }) => ({
    key: id,
    time: undefined,
    title: title?.trim() || t("common.untitled"),
    detail: t("days.dueToday"),
  });
  const lists = plans.lists
    .filter(({ endDate }) => isVisible("todoLists") && endDate === now.date)
    .map<TimelineItem>((list) => ({
      ...line(list),
      icon: ListChecks,
      isSettled: isComplete(tallyOf(itemsOf(todos, list.id))),
      to: "/todos",
      search: { list: list.id },
    }));
  const projects = plans.projects
    .filter(({ deadline }) => isVisible("unfinishedProjects") && deadline === now.date)
    .map<TimelineItem>((project) => ({
      ...line(project),
      icon: Sprout,
      isSettled: !isUnfinished(overviewOf(project, todos, blockers, now).status),
      to: "/unfinished-projects",
      search: { project: project.id },
    }));
  return [...lists, ...projects];
}
