import { projectKind } from "#core/projects/project.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePlans } from "#web/store/use-plans.ts";
import { RecordScreen } from "#web/ui/record-screen.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { ProjectEditor, type ProjectParts } from "./project-editor.tsx";
import { ProjectList } from "./project-list.tsx";

/** The list, or with `?project=` one project. */
export function ProjectsPage(parts: ProjectParts) {
  const { t } = useTexts();
  const id = useQuery().project;
  const plans = usePlans();
  if (!plans) return null;
  if (!id) return <ProjectList plans={plans} />;

  const page = { to: "/unfinished-projects", name: t("pages.unfinishedProjects") } as const;
  return (
    <RecordScreen key={id} kind={projectKind} id={id} page={page}>
      {(record) => <ProjectEditor id={id} record={record} plans={plans} {...parts} />}
    </RecordScreen>
  );
}
