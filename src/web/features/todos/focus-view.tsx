import { useNavigate } from "@tanstack/react-router";
import { Check } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { type Run, runOf, type Timer } from "#core/focus/timer.ts";
import { setTimer, started, stopTimers } from "#core/focus/timer-edits.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { ONCE, type Todo } from "#core/todos/todo.ts";
import { minutesOf } from "#core/your-day/next.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { RunningTimer } from "./running-timer.tsx";
import { StepsCard } from "./steps-card.tsx";
import { TimerDial } from "./timer-dial.tsx";
import { useTodoActions } from "./use-todo-actions.ts";
import { useTodoWords } from "./use-todo-words.ts";

const LENGTHS = [5, 15, 25];

interface Props {
  todo: Todo;
  plans: Plans;
  timers: readonly Timer[];
}

export function FocusView({ todo, plans, timers }: Props) {
  const { t } = useTexts();
  const [write, navigate, { duration }] = [useWrite(), useNavigate(), useTimeWords()];
  const [{ title }, { tick }] = [useTodoWords(), useTodoActions(plans)];
  const run = runOf(todo, timers, Date.now());
  const asked = Number(useQuery().start) || undefined;

  const set = (next: Run) => write(setTimer(todo.id, next, plans.now.date, timers));
  const start = (minutes: number) => set(started(todo.current?.slot ?? ONCE, minutes, Date.now()));

  // The address is rid of it, or a reload or Back would start the timer anew.
  const startAsAsked = useEffectEvent(async (minutes: number) => {
    if (!run) await start(minutes);
    await navigate({ to: "/focus", search: { task: todo.id }, replace: true });
  });
  useEffect(() => {
    if (asked) void startAsAsked(asked);
  }, [asked]);

  async function leave({ isDone }: { isDone: boolean }): Promise<void> {
    if (!(await write(stopTimers(timers.filter(({ parentId }) => parentId === todo.id))))) return;
    if (isDone) tick(todo, true, { text: t("focus.finished") });
    await navigate({ to: "/home", replace: true });
  }

  const length = (asked ?? minutesOf(todo)) * MINUTE_MS;
  return (
    <div className="mx-auto max-w-xl space-y-4 sm:space-y-5">
      <h1 className="text-center text-[1.75rem]/tight wrap-anywhere sm:text-4xl">{title(todo)}</h1>
      <Card className="space-y-4">
        {run ? (
          <RunningTimer run={run} onChange={set} />
        ) : (
          <>
            <TimerDial
              left={length}
              length={length}
              caption={t("focus.howLong")}
              isRunning={false}
            />
            <div className="flex flex-wrap justify-center gap-2">
              {LENGTHS.map((minutes) => (
                <Button key={minutes} className="max-sm:px-2.5" onClick={() => start(minutes)}>
                  {duration(minutes)}
                </Button>
              ))}
            </div>
          </>
        )}
        <div className="flex flex-wrap justify-center gap-2 border-t pt-4">
          <Button look="primary" icon={Check} onClick={() => leave({ isDone: true })}>
            {t("common.done")}
          </Button>
          <Button look="quiet" onClick={() => leave({ isDone: false })}>
            {t("focus.stop")}
          </Button>
        </div>
      </Card>
      <StepsCard todo={todo} plans={plans} />
    </div>
  );
}
