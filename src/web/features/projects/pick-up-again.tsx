import { Link } from "@tanstack/react-router";
import { overviewOf, pickStalled } from "#core/projects/overview.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { Motivation } from "./motivation.tsx";
import { NextStep } from "./next-step.tsx";

export function PickUpAgain({ plans: { projects, todos, blockers, now } }: { plans: Plans }) {
  const { t, format } = useTexts();
  const stalled = pickStalled(projects.map((project) => overviewOf(project, todos, blockers, now)));
  if (!stalled) return null;

  const { project, progress } = stalled;
  return (
    <Card
      title={t("projects.pickUp")}
      aside={<p className="text-sm text-soft">{format.percent(progress / 100)}</p>}
    >
      <Link
        to="/unfinished-projects"
        search={{ project: project.id }}
        className="-m-2 block space-y-1 rounded-control p-2 hover:bg-page"
      >
        <p className="line-clamp-2 font-semibold wrap-anywhere">
          {project.title?.trim() || t("common.untitled")}{" "}
        </p>
        <Motivation text={project.motivation} />
        <NextStep overview={stalled} />
      </Link>
    </Card>
  );
}
