import { clsx } from "clsx";
import { Flag, OctagonMinus } from "lucide-react";
import type { Overview } from "#core/projects/overview.ts";
import { isUnfinished, toCategory, toProjectPriority } from "#core/projects/project.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { Motivation } from "./motivation.tsx";
import { NextStep } from "./next-step.tsx";

export function ProjectSummary({ overview }: { overview: Overview }) {
  const { t, format } = useTexts();
  const words = useTimeWords();
  const { today } = useMember();
  const { project, status, progress, openBlockers, stillDays } = overview;
  const priority = toProjectPriority(project.priority);
  const isLive = isUnfinished(status);

  return (
    <div className="space-y-3">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-soft">
        <Badge tone={status === "inProgress" || status === "completed" ? "good" : "plain"}>
          {t(`projects.statuses.${status}`)}
        </Badge>
        {project.category && (
          <span>{t(`projects.categories.${toCategory(project.category)}`)} </span>
        )}
        {isLive && priority !== "medium" && (
          <span className={clsx("flex items-center gap-1", priority !== "low" && "text-warm")}>
            <Flag size={14} />
            {t(`priorities.${priority}`)}{" "}
          </span>
        )}
        {isLive && project.deadline && (
          <span className={clsx(project.deadline <= today && "text-warm")}>
            {words.deadline(project.deadline)}{" "}
          </span>
        )}
        {isLive && !project.deadline && project.targetEndDate && (
          <span>{t("projects.aim", { day: words.day(project.targetEndDate) })} </span>
        )}
        {isLive && openBlockers > 0 && (
          <span className="flex items-center gap-1 text-warm">
            <OctagonMinus size={14} />
            {t("projects.blockerCount", { count: openBlockers })}{" "}
          </span>
        )}
      </p>
      <ProgressBar value={progress} max={100} caption={format.percent(progress / 100)} />
      <NextStep overview={overview} />
      {stillDays !== undefined && (
        <div className={clsx(project.motivation && "rounded-control bg-warm-tint px-3.5 py-2.5")}>
          <p className="text-sm font-semibold text-warm">
            {t("projects.still", { count: stillDays })}{" "}
          </p>
          <Motivation text={project.motivation} />
        </div>
      )}
    </div>
  );
}
