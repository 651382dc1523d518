import { Link } from "@tanstack/react-router";
import { useId } from "react";
import type { Day } from "#core/time/day.ts";
import {
  type PassedDeadline,
  passedDeadlines,
  pileOf,
  startAfresh,
} from "#core/your-day/fresh-start.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";

const MOST_SHOWN = 5;

function Deadlines({ deadlines }: { deadlines: PassedDeadline[] }) {
  const { t } = useTexts();
  const words = useTimeWords();
  const id = useId();
  const more = deadlines.length - MOST_SHOWN;
  return (
    <div className="rounded-control bg-card px-3.5 pt-3 pb-1.5">
      <h3 id={id} className="font-sans text-sm font-semibold text-soft">
        {t("freshStart.deadlines")}
      </h3>
      <ul aria-labelledby={id}>
        {deadlines.slice(0, MOST_SHOWN).map(({ of, id, title, day }) => (
          <li key={id}>
            <Link
              to={of === "project" ? "/unfinished-projects" : "/todos"}
              search={{ [of]: id }}
              className="group flex min-h-11 flex-wrap items-baseline justify-between gap-x-3 rounded-control py-2"
            >
              <span className="line-clamp-2 wrap-anywhere group-hover:underline">
                {title?.trim() || t("common.untitled")}{" "}
              </span>
              <span className="text-sm text-warm">{words.date(day)}</span>
            </Link>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p className="pb-1.5 text-sm text-soft">{t("freshStart.more", { count: more })}</p>
      )}
    </div>
  );
}

/** Stands in for the pile after days away. It never says how long that was. */
export function Welcome({ since, plans }: { since: Day; plans: Plans }) {
  const { t } = useTexts();
  const write = useWrite();
  const titleId = useId();
  const showsProjects = usePageVisibility().isVisible("unfinishedProjects");
  const { todos, now } = plans;
  const deadlines = passedDeadlines(plans, since).filter(
    ({ of }) => showsProjects || of !== "project",
  );
  const hasPile = pileOf(todos, now.date).length > 0;

  return (
    <section aria-labelledby={titleId} className="space-y-3 rounded-card bg-tint p-4 sm:p-6">
      <h2 id={titleId} className="text-2xl">
        {t("freshStart.welcome")}
      </h2>
      <p>{t("freshStart.lead")}</p>
      {deadlines.length > 0 ? (
        <Deadlines deadlines={deadlines} />
      ) : (
        <p>{t("freshStart.noDeadlines")}</p>
      )}
      {hasPile && <p className="text-sm text-soft">{t("freshStart.help")}</p>}
      <div className="flex flex-col gap-2 sm:flex-row sm:flex-wrap">
        <Button look="primary" onClick={() => write(startAfresh(todos, now.date, "replan"))}>
          {t(hasPile ? "freshStart.replan" : "freshStart.begin")}
        </Button>
        {hasPile && (
          <Button onClick={() => write(startAfresh(todos, now.date, "clear"))}>
            {t("freshStart.clear")}
          </Button>
        )}
      </div>
    </section>
  );
}
