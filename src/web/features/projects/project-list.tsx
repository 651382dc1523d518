import { Link, useNavigate } from "@tanstack/react-router";
import { Sprout } from "lucide-react";
import { compareProjects, overviewOf } from "#core/projects/overview.ts";
import {
  isUnfinished,
  PROJECT_CATEGORIES,
  PROJECT_STATUSES,
  projectKind,
  toCategory,
} from "#core/projects/project.ts";
import { create } from "#core/records/edits.ts";
import { oneOf } from "#core/records/kind.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { AddRecord } from "#web/ui/add-record.tsx";
import { LINK_CARD } from "#web/ui/card.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { SelectField } from "#web/ui/record-fields.tsx";
import { type Query, useQuery } from "#web/ui/use-query.ts";
import { ProjectSummary } from "./project-summary.tsx";

const PATH = "/unfinished-projects";

export function ProjectList({ plans: { projects, todos, blockers, now } }: { plans: Plans }) {
  const { t } = useTexts();
  const [query, navigate] = [useQuery(), useNavigate()];
  const status = oneOf(PROJECT_STATUSES, query.status);
  const category = oneOf(PROJECT_CATEGORIES, query.category);
  const filter = (changed: Query) =>
    navigate({ to: PATH, search: { ...query, ...changed }, replace: true });

  const shown = projects
    .filter((project) => !category || toCategory(project.category) === category)
    .map((project) => overviewOf(project, todos, blockers, now))
    .filter((overview) => (status ? overview.status === status : isUnfinished(overview.status)))
    .sort(compareProjects);

  return (
    <Page narrow title={t("pages.unfinishedProjects")}>
      <AddRecord
        label={t("projects.add")}
        place="project"
        toEdit={(id, title) =>
          create(projectKind, id, { title, category, createdAt: new Date().toISOString() })
        }
        onOpen={(project) => navigate({ to: PATH, search: { project } })}
      />
      {projects.length > 0 && (
        <div className="grid grid-cols-2 gap-3 sm:max-w-md">
          <SelectField
            label={t("projects.status")}
            options={["", ...PROJECT_STATUSES] as const}
            labelOf={(option) =>
              option ? t(`projects.statuses.${option}`) : t("projects.unfinished")
            }
            value={status ?? ""}
            onChange={(option) => filter({ status: option })}
          />
          <SelectField
            label={t("projects.category")}
            options={["", ...PROJECT_CATEGORIES] as const}
            labelOf={(option) =>
              option ? t(`projects.categories.${option}`) : t("projects.allCategories")
            }
            value={category ?? ""}
            onChange={(option) => filter({ category: option })}
          />
        </div>
      )}
      {shown.length === 0 ? (
        <OnceArrived>
          <EmptyNote
            icon={Sprout}
            text={t(projects.length === 0 ? "projects.empty" : "projects.noneMatch")}
          />
        </OnceArrived>
      ) : (
        <ul aria-label={t("projects.projects")} className="grid gap-3 sm:grid-cols-2 sm:gap-4">
          {shown.map((overview) => (
            <li key={overview.project.id} className="min-w-0">
              <Link to={PATH} search={{ project: overview.project.id }} className={LINK_CARD}>
                <h2 className="line-clamp-3 text-xl">
                  {overview.project.title?.trim() || t("common.untitled")}
                </h2>
                <p className="line-clamp-2 text-soft wrap-anywhere empty:hidden">
                  {overview.project.description}
                </p>
                <ProjectSummary overview={overview} />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}
