import type { Occurrence } from "#core/todos/tick.ts";
import { isFinished, isOpen, type Todo } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";

export interface Fact {
  text: string;
  /** Late or close, which is shown warm. */
  isPressing?: boolean;
}

/** What a row says about a task. */
export function useTodoWords() {
  const { t } = useTexts();
  const words = useTimeWords();
  const { today } = useMember();

  /** "Done 08:12", or nothing for what is still to come. */
  function outcome({ state, at }: Occurrence, on = today): string | undefined {
    if (state === "skipped" || state === "missed") return t(`todos.${state}`);
    if (state !== "done") return undefined;
    const when =
      at?.date === on ? at.time && words.time(at.time) : at && words.dayInSentence(at.date);
    return when ? t("todos.doneAt", { when }) : t("common.done");
  }

  /** "08:00", or "Yesterday 23:00" for one that reaches into today. */
  function doseName({ date, time }: Occurrence): string {
    return planned({ date, time }, false)?.text ?? "";
  }

  function planned({ date, time }: Partial<Occurrence>, showsToday: boolean): Fact | undefined {
    const parts = [
      date && (date !== today || showsToday) && words.day(date),
      time && words.time(time),
    ];
    const text = parts.filter(Boolean).join(" ");
    return text ? { text, isPressing: date !== undefined && date < today } : undefined;
  }

  /** The most telling first. */
  function facts(todo: Todo, { showsToday }: { showsToday: boolean }): Fact[] {
    const { task, current, next, doses } = todo;
    const plain = (text: string | false | undefined): Fact | undefined =>
      text ? { text } : undefined;
    // A single task says the same until the day is over, so that ticking it moves nothing.
    const isAhead = todo.repeat ? isOpen(todo) : !isFinished(todo, today);
    const deadline = !todo.repeat && isAhead && task.deadline;
    const isAlone = current && doses.length <= 1;
    // A weekly dose that is moved to another day can come up soon after the last.
    const isRare = todo.repeat?.essential && (todo.repeat.unit !== "day" || todo.repeat.every > 1);
    const lastDone = isRare && isOpen(todo) && todo.lastDone;
    return [
      plain(lastDone && t("todos.lastDone", { day: words.day(lastDone) })),
      isAlone && !isAhead && plain(outcome(current)),
      plain(todo.repeat && task.paused && t("todos.paused")),
      deadline && { text: words.deadline(deadline), isPressing: deadline <= today },
      isAlone && isAhead && planned(current, showsToday),
      plain(isAhead && task.estimateMinutes ? words.duration(task.estimateMinutes) : undefined),
      plain(todo.repeat && words.repeat(todo.repeat)),
      plain(next && t("todos.next", { day: words.day(next) })),
    ].flatMap((fact) => (fact ? { ...fact, isPressing: fact.isPressing && isOpen(todo) } : []));
  }

  return {
    outcome,
    doseName,
    facts,
    title: ({ task }: Todo) => task.title?.trim() || t("common.untitled"),
  };
}
