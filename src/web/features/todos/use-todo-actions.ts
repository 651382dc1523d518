import { v7 } from "uuid";
import { type Changes, create } from "#core/records/edits.ts";
import { positionsAfter } from "#core/records/order.ts";
import { startOfWeek } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { nowAt } from "#core/time/now.ts";
import { type TaskValues, taskKind } from "#core/todos/task.ts";
import { moveTo, settle } from "#core/todos/task-edits.ts";
import type { Todo } from "#core/todos/todo.ts";
import { itemsOf, usedPositions, wouldComplete } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import type { Plans } from "#web/store/use-plans.ts";
import { type Announcement, useWrite } from "#web/store/use-write.ts";
import { showToast } from "#web/ui/toasts.ts";

/** The days that are one tap away. */
export function useQuickDays(): Record<"today" | "tomorrow" | "nextWeek", Day> {
  const { today, settings } = useMember();
  const tomorrow = addDays(today, 1);
  const weekStarts = addDays(startOfWeek(today, settings.weekStart), 7);
  return { today, tomorrow, nextWeek: weekStarts === tomorrow ? addDays(today, 7) : weekStarts };
}

export function useTodoActions({ todos, lists }: Plans) {
  const { t } = useTexts();
  const words = useTimeWords();
  const { settings } = useMember();
  const write = useWrite();

  function celebration(todo: Todo): Announcement | undefined {
    const list = lists.find(({ id }) => id === todo.task.parentId);
    if (!list || !wouldComplete(todo, itemsOf(todos, list.id))) return undefined;
    const detail = list.reward?.trim() && t("reward.earned", { reward: list.reward });
    return { tone: "celebration", key: list.id, text: t("lists.finished"), detail };
  }

  function settleCurrent(todo: Todo, outcome: "done" | "skipped" | undefined, said?: Announcement) {
    if (!todo.current) return;
    void write([settle(todo, todo.current, outcome, nowAt(Date.now(), settings))], said);
  }

  return {
    tick(todo: Todo, isDone: boolean, said?: Announcement): void {
      if (todo.isLocked) return void showToast({ key: "locked", text: t("todos.locked") });
      // A dose that is unticked by a slip of the finger would be asked for again.
      const warning = todo.repeat?.essential ? { text: t("todos.unticked") } : undefined;
      settleCurrent(
        todo,
        isDone ? "done" : undefined,
        isDone ? (celebration(todo) ?? said) : warning,
      );
    },

    skip: (todo: Todo) => settleCurrent(todo, "skipped", { text: t("todos.skipped") }),

    move(todo: Todo, day: Day): void {
      const text = t("todos.moved", { day: words.day(day) });
      void write([moveTo(todo, day)], { key: "moved", text });
    },

    add(titles: string[], values: Changes<TaskValues>, said?: Announcement): Promise<boolean> {
      const positions = positionsAfter(usedPositions(todos), titles.length);
      const createdAt = new Date().toISOString();
      const edits = titles.map((title, index) =>
        create(taskKind, v7(), { ...values, title, createdAt, position: positions[index] }),
      );
      return write(edits, said);
    },
  };
}
