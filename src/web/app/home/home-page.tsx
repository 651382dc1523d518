import { BatteryLow } from "lucide-react";
import { tallyOf } from "#core/todos/todo.ts";
import { inSight, splitByDay } from "#core/todos/views.ts";
import { energyOf } from "#core/your-day/energy.ts";
import { AccessNotice } from "#web/features/billing/access-notice.tsx";
import { useEventsToday } from "#web/features/calendar/use-events-today.ts";
import { useRoutinesNearToday } from "#web/features/exercise/use-exercise.ts";
import { useExerciseToday } from "#web/features/exercise/use-exercise-today.ts";
import { CheckIn } from "#web/features/journal/check-in.tsx";
import { OnThisDay } from "#web/features/journal/on-this-day.tsx";
import { TodayInJournal } from "#web/features/journal/today-in-journal.tsx";
import { useHomeEntries } from "#web/features/journal/use-entries.ts";
import { useMealsToday } from "#web/features/meal-plan/use-meals-today.ts";
import { LastWeek } from "#web/features/mood-history/last-week.tsx";
import { PickUpAgain } from "#web/features/projects/pick-up-again.tsx";
import { ForToday } from "#web/features/todos/for-today.tsx";
import { NextCard } from "#web/features/todos/next-card.tsx";
import { useTimelineTasks } from "#web/features/todos/use-timeline-tasks.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { usePlans } from "#web/store/use-plans.ts";
import { Button } from "#web/ui/button.tsx";
import { Page } from "#web/ui/page.tsx";
import { TimelineCard } from "./timeline-card.tsx";
import { useDeadlines } from "./use-deadlines.ts";
import { useShoppingToday } from "./use-shopping-today.ts";
import { useYourDay } from "./use-your-day.ts";

const COLUMN = "min-w-0 space-y-4 empty:hidden sm:space-y-5";

export function HomePage() {
  const { t, format } = useTexts();
  const { viewer, today } = useMember();
  const { isVisible } = usePageVisibility();
  const [entries, plans, routines] = [useHomeEntries(), usePlans(), useRoutinesNearToday()];
  const [showsJournal, showsMoods] = [isVisible("journal"), isVisible("entries")];
  const [showsTasks, showsProjects] = [isVisible("todoLists"), isVisible("unfinishedProjects")];
  const { day, timers, parts, absence, isSettled, lowerEnergy } = useYourDay(showsTasks);
  const welcome = showsTasks && parts && absence && { absence, parts };
  const todays = plans && showsTasks ? splitByDay(plans.todos, plans.now.date).today : [];
  const todos = welcome ? welcome.parts.besideWelcome(todays, today) : todays;
  const showsExercise = isVisible("exercisePlanner");
  const exercise = useExerciseToday(
    // A low-energy day asks for no exercise, and still shows what was done.
    routines?.filter(
      ({ completions }) => showsExercise && (!day.lowEnergy || completions.has(today)),
    ) ?? [],
  );
  const [events, showsEvents] = [useEventsToday(), isVisible("calendar")];
  const [meals, showsMeals] = [useMealsToday(), isVisible("mealPlanner")];
  const [shopping, showsShopping] = [useShoppingToday(), isVisible("shoppingList")];
  const shownEvents = events && showsEvents ? events : [];
  const timeline = [
    ...shownEvents,
    ...useTimelineTasks(todos),
    ...exercise.items,
    ...useDeadlines(plans),
    ...(shopping && showsShopping && showsMeals ? shopping : []),
    ...(meals && showsMeals ? meals : []),
  ];
  const showsTimeline = showsEvents || showsTasks || showsExercise || showsMeals;
  const isRead = entries && plans && routines && events && meals && shopping && isSettled;

  function lead(): string {
    const tasks = tallyOf(inSight(todos, today));
    const [done, total] = [tasks.done + exercise.done, tasks.total + exercise.total];
    if (total > 0)
      return done < total ? t("home.left", { count: total - done }) : t("home.allDone");
    return showsJournal || showsMoods || showsTimeline
      ? t("home.greeting", { name: viewer.firstName || viewer.username })
      : t("home.allHidden");
  }

  return (
    <Page
      title={format.dayHeading(today, today)}
      tabTitle={t("pages.home")}
      lead={isRead ? lead() : undefined}
      action={
        isRead &&
        showsTasks &&
        !day.lowEnergy &&
        !welcome && (
          <Button
            look="quiet"
            icon={BatteryLow}
            className="-mx-3 -my-2"
            onClick={() => lowerEnergy(plans)}
          >
            {t("next.lowEnergyDay")}
          </Button>
        )
      }
    >
      <AccessNotice />
      {isRead && (
        <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-2">
          <div className={COLUMN}>
            {welcome && <welcome.parts.Welcome since={welcome.absence.since} plans={plans} />}
            {showsTasks && parts && day.freshStart && <parts.FreshStartNote plans={plans} />}
            {showsTasks && parts && day.lowEnergy && (
              <parts.LowEnergyCard day={day} plans={plans} />
            )}
            {showsTasks && !welcome && (
              <NextCard
                todos={todos}
                plans={plans}
                day={day}
                timers={timers}
                events={shownEvents}
                energy={energyOf(day, showsMoods ? entries.today : [])}
              />
            )}
            {showsTasks && <ForToday todos={todos} plans={plans} />}
            {showsMoods && <CheckIn entries={entries.today} canWrite={showsJournal} />}
            {showsMoods && <LastWeek entries={entries.week} />}
          </div>
          <div className={COLUMN}>
            {showsTimeline && <TimelineCard items={timeline} now={plans.now} />}
            {showsProjects && !day.lowEnergy && !welcome && <PickUpAgain plans={plans} />}
            {showsJournal && <TodayInJournal entries={entries.today} />}
            {showsJournal && <OnThisDay entries={entries.earlierYears} />}
          </div>
        </div>
      )}
    </Page>
  );
}
