import { Attachments } from "#web/features/attachments/attachments.tsx";
import { ProjectsPage } from "#web/features/projects/projects-page.tsx";
import { ProjectTasks } from "#web/features/todos/project-tasks.tsx";

export function ProjectsScreen() {
  return <ProjectsPage Tasks={ProjectTasks} Attachments={Attachments} />;
}
