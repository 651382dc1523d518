import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import type { RoutePath } from "#core/access/routes.ts";
import type { DayLog } from "#core/looking-back/day-log.ts";
import { byMealType } from "#core/looking-back/tallies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import type { Query } from "#web/ui/use-query.ts";
import { ICONS } from "./icons.ts";

interface Row {
  key: string;
  title: string | undefined;
  detail: string | undefined;
  to: RoutePath;
  search: Query;
}

function useRows(log: DayLog): [keyof typeof ICONS, Row[]][] {
  const { t } = useTexts();
  const words = useTimeWords();
  const done = log.gotDone.map(
    ({ key, title, time, taskId }): Row => ({
      key,
      title,
      detail: time && words.time(time),
      to: "/todos",
      search: { task: taskId },
    }),
  );
  const events = log.events.map(
    ({ key, title, time, eventId, origin }): Row => ({
      key,
      title,
      detail: time && words.time(time),
      to: "/calendar",
      search: { event: eventId, at: String(origin) },
    }),
  );
  const meals = byMealType(log.meals).map(
    ({ type, foods }): Row => ({
      key: type,
      title: foods.flatMap(({ food }) => food?.trim() || []).join(" · "),
      detail: t(`food.mealTypes.${type}`),
      to: "/food-diary",
      search: { day: log.day },
    }),
  );
  const workouts = log.workouts.map(
    ({ id, activity, minutes }): Row => ({
      key: id,
      title: activity,
      detail: minutes ? words.duration(minutes) : undefined,
      to: "/exercise-diary",
      search: { workout: id },
    }),
  );
  return [
    ["done", done],
    ["events", events],
    ["meals", meals],
    ["workouts", workouts],
  ];
}

/** What was done, attended, eaten and moved. Each line leads to where it can be changed. */
export function DayThings({ log }: { log: DayLog }) {
  const { t } = useTexts();
  const groups = useRows(log).filter(([, rows]) => rows.length > 0);
  return (
    <div className="space-y-3">
      {groups.map(([name, rows]) => {
        const Icon = ICONS[name];
        return (
          <div key={name}>
            <h3
              className={clsx(
                "flex items-center gap-2 font-sans text-sm font-semibold",
                name === "meals" ? "text-warm" : "text-accent",
              )}
            >
              <Icon size={18} />
              {t(`lookingBack.sections.${name}`)}
            </h3>
            <ul className="pl-6.5">
              {rows.map(({ key, title, detail, to, search }) => (
                <li key={key}>
                  <Link
                    to={to}
                    search={search}
                    className="-mx-2 flex min-h-11 items-center justify-between gap-x-3 rounded-control px-2 py-1 hover:bg-page"
                  >
                    <span className="wrap-anywhere">{title?.trim() || t("common.untitled")} </span>
                    <span className="flex-none text-sm text-soft tabular-nums max-[359px]:text-xs">
                      {detail}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
