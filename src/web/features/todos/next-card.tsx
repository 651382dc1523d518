import { Link } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { useState } from "react";
import { runOf, type Timer } from "#core/focus/timer.ts";
import type { Energy } from "#core/journal/mood.ts";
import type { Todo } from "#core/todos/todo.ts";
import { changeDay, type DayPlan } from "#core/your-day/day-plan.ts";
import { passOver, proposeNext, spareTasks } from "#core/your-day/next.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import type { TimelineItem } from "#web/ui/timeline-item.ts";
import { useTodoWords } from "./use-todo-words.ts";

interface Props {
  todos: readonly Todo[];
  plans: Plans;
  day: DayPlan;
  timers: readonly Timer[];
  events: readonly TimelineItem[];
  energy: Energy | undefined;
}

/** One task to do now and why, or the one whose timer is set. */
export function NextCard({ todos, plans, day, timers, events, energy }: Props) {
  const { t } = useTexts();
  const [words, { title }, write] = [useTimeWords(), useTodoWords(), useWrite()];
  const { now } = plans;
  const { passed = [] } = day;
  const { proposals, freeUntil, isBusy } = proposeNext(
    todos,
    day.lowEnergy ? [] : spareTasks(plans, now),
    {
      now,
      energy,
      passed,
      events: events.flatMap(({ time, ...event }) => (time ? { ...event, time } : [])),
    },
  );
  const started = plans.todos.find((todo) => runOf(todo, timers, Date.now()));
  const next = started ? undefined : proposals[0];
  const todo = started ?? next?.todo;
  // It keeps its place and its height, or a tick below it would move the list under the finger.
  const [isShown, setShown] = useState(false);
  if (!isShown && (todo || isBusy)) setShown(true);
  if (!isShown) return null;

  const estimate = next?.todo.task.estimateMinutes;
  const facts = [
    estimate && t("next.about", { length: words.duration(estimate) }),
    freeUntil && t("next.freeUntil", { time: words.time(freeUntil) }),
  ];
  return (
    <section
      aria-label={t("next.title")}
      className="flex min-h-54 flex-col rounded-card bg-tint p-4 sm:px-6 sm:py-5"
    >
      <h2 className="font-sans text-sm text-soft">{t(started ? "next.started" : "next.title")}</h2>
      <div aria-live="polite" className="my-auto py-1">
        <p className="line-clamp-2 font-serif text-xl font-medium wrap-anywhere sm:text-2xl">
          {todo ? title(todo) : t(isBusy ? "next.busy" : "next.none")}
        </p>
        {next && (
          <p className="mt-1 text-sm text-soft">
            <span className="block text-ink">{t(`next.reasons.${next.reason}`)} </span>
            {facts.filter(Boolean).join(" · ")}
          </p>
        )}
      </div>
      {todo && (
        <div className="mt-2 flex gap-2">
          <Link
            to="/focus"
            search={{ task: todo.id, start: next && String(next.minutes) }}
            className={buttonClass("primary")}
          >
            <Play size={18} />
            {t(started ? "common.continue" : "next.start")}
          </Link>
          {next && proposals.length > 1 && (
            <Button
              look="quiet"
              onClick={() => write([changeDay(now.date, { passed: passOver(passed, todo.id) })])}
            >
              {t("next.notNow")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
