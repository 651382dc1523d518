import { useMemo } from "react";
import { expandRule } from "#core/calendar/expand-rule.ts";
import { plannedExercise, plannedMeals, plannedTasks } from "#core/calendar/layers.ts";
import { occurrencesBetween, overlaps } from "#core/calendar/occurrences.ts";
import type { Period } from "#core/calendar/period.ts";
import { dayOf, type WallRange } from "#core/calendar/wall.ts";
import { eachOnce } from "#core/records/each-once.ts";
import { type Todo, toTodo } from "#core/todos/todo.ts";
import { useMember } from "#web/store/member.tsx";
import { patience } from "#web/store/pace.ts";
import { readRoutines } from "#web/store/read-exercise.ts";
import { readPlannedMeals } from "#web/store/read-meal-plan.ts";
import { readTasksDated } from "#web/store/read-tasks.ts";
import { useLive } from "#web/store/use-live.ts";
import { usePlans } from "#web/store/use-plans.ts";
import { fromOccurrence, fromPlanned } from "./item.ts";
import { usePreferences } from "./preferences.ts";
import { covers, rangeOf, useReach } from "./use-reach.ts";
import { useSeries } from "./use-series.ts";

/** Every task at hand, and those that are put away and fall on these days. */
function useTodos({ from, to }: WallRange): Todo[] | undefined {
  const { db } = useMember().account;
  const plans = usePlans();
  const dated = useLive(
    () => readTasksDated(db, { from: dayOf(from), to: dayOf(to) }),
    [db, from, to],
  );
  return useMemo(() => {
    if (!plans || !dated) return undefined;
    const finished = dated.filter(({ done }) => done).map((task) => toTodo(task, [], plans.now));
    return eachOnce(finished, plans.todos);
  }, [plans, dated]);
}

/** What a period shows, in order. It is the last period until the new one has been read. */
export function useItems(wanted: Period, onlyFavorites: boolean) {
  const { account, settings, today } = useMember();
  const { zone, weekStart } = settings;
  const reach = useReach(wanted);
  const read = useSeries(reach);
  const events = useMemo(
    () =>
      read &&
      occurrencesBetween(read.series, read.range, {
        zone,
        expand: expandRule,
        shouldStop: patience(),
      }),
    [read, zone],
  );

  const { shows } = usePreferences();
  const [showsTasks, showsExercise] = [shows("tasks"), shows("exercise")];
  const showsMeals = shows("meals");
  const meals = useLive(async () => {
    const days = { from: dayOf(reach.from), to: dayOf(reach.to) };
    return showsMeals ? readPlannedMeals(account.db, days) : [];
  }, [account, reach, showsMeals]);
  const todos = useTodos(reach);
  const routines = useLive(() => readRoutines(account.db), [account]);
  const period = read && covers(read.range, wanted) ? wanted : read?.range.period;

  return useMemo(() => {
    if (!period || !events || !todos || !routines || !meals) return undefined;
    const days = { from: period.first, to: period.last };
    const planned = [
      ...(showsTasks ? plannedTasks(todos, days, today) : []),
      ...plannedMeals(meals, days),
      ...(showsExercise ? plannedExercise(routines, days, today, weekStart) : []),
    ];
    const range = rangeOf(period);
    const occurrences = events.occurrences.filter((occurrence) => overlaps(occurrence, range));
    const items = onlyFavorites
      ? occurrences.filter(({ details }) => details.favorite).map(fromOccurrence)
      : [...occurrences.map(fromOccurrence), ...planned.map(fromPlanned)];
    return {
      period,
      items: items.sort((one, other) => one.start - other.start),
      leftOut: events.leftOut,
    };
  }, [
    period,
    events,
    todos,
    routines,
    meals,
    showsTasks,
    showsExercise,
    onlyFavorites,
    today,
    weekStart,
  ]);
}
