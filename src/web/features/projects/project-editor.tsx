import { type ComponentType, useState } from "react";
import { overviewOf } from "#core/projects/overview.ts";
import { type BlockerValues, blockerKind, projectKind } from "#core/projects/project.ts";
import type { Edit } from "#core/records/edit.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { whenOf } from "#core/time/now.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { updatedNow, useOpenRecord } from "#web/store/use-open-record.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { Card } from "#web/ui/card.tsx";
import { Checklist } from "#web/ui/checklist.tsx";
import { Editor, TitleArea } from "#web/ui/editor.tsx";
import { NotesCard } from "#web/ui/notes-card.tsx";
import { ProjectFields } from "./project-fields.tsx";
import { ProjectSummary } from "./project-summary.tsx";

/** The cards that other features give a project. */
export interface ProjectParts {
  Tasks: ComponentType<{ projectId: string; plans: Plans }>;
  Attachments: ComponentType<{ parentId: string; withParent: () => Edit[] }>;
}

interface Props extends ProjectParts {
  id: string;
  record: SyncRecord | undefined;
  plans: Plans;
}

export function ProjectEditor({ id, record, plans, Tasks, Attachments }: Props) {
  const { t } = useTexts();
  const open = useOpenRecord(projectKind, id, record, { touched: updatedNow });
  const project = open.item;
  const overview = overviewOf(project, plans.todos, plans.blockers, plans.now);
  // The first change ends the stillness, and the screen must not jump under the member's finger.
  const [stillDays] = useState(overview.stillDays);

  return (
    <Editor wide name={t("projects.project")} open={open} page="/unfinished-projects">
      <div className="grid items-start gap-3 xl:grid-cols-2 xl:gap-5">
        <div className="min-w-0 space-y-3 xl:space-y-5">
          <Card className="space-y-3 pb-2 sm:pb-3">
            <div>
              <TitleArea
                label={t("editor.title")}
                value={project.title}
                onType={(title) => open.type({ title })}
              />
            </div>
            <ProjectSummary overview={{ ...overview, stillDays }} />
            <ProjectFields open={open} overview={overview} />
          </Card>
          <Tasks projectId={id} plans={plans} />
        </div>
        <div className="min-w-0 space-y-3 xl:space-y-5">
          <Card title={t("projects.blockers")}>
            <Checklist<BlockerValues>
              kind={blockerKind}
              parentId={id}
              lines={plans.blockers.filter(({ parentId }) => parentId === id)}
              label={t("projects.blockers")}
              addLabel={t("projects.addBlocker")}
              isDone={({ done }) => done !== undefined}
              setDone={(isDone) => ({ done: isDone ? whenOf(plans.now) : null })}
            />
          </Card>
          <NotesCard plain={project.notes} {...open.text} />
          <Attachments parentId={id} withParent={() => [open.edit({})]} />
        </div>
      </div>
    </Editor>
  );
}
