import { blockerKind, projectKind } from "#core/projects/project.ts";
import type { Edit } from "#core/records/edit.ts";
import { put } from "#core/records/edits.ts";
import { seedText } from "#core/records/long-text.ts";
import { addDays } from "#core/time/day.ts";
import { taskKind } from "#core/todos/task.ts";
import { sampleId, samplesOf, withPositions } from "./plan-edits.ts";
import type { SampleContext } from "./sample-context.ts";

const SWEATER = "Knit the wool sweater";
const SWEATER_LOOK = "A lopapeysa in grey and moss green.";
const COURSE = "Finish the statistics course";

export function projectSamples({ now }: SampleContext): Edit[] {
  const day = (days: number) => addDays(now.date, days);
  const updatedAt = (days: number) => `${day(days)}T12:00:00Z`;
  const task = (project: string, title: string, doneDays?: number) => ({
    title,
    projectId: sampleId(project),
    done: doneDays === undefined ? undefined : { date: day(doneDays) },
  });

  return [
    ...samplesOf(projectKind, [
      {
        title: SWEATER,
        motivation: "I want to wear it at Easter.",
        category: "personal",
        targetEndDate: day(40),
        updatedAt: updatedAt(-30),
      },
      {
        title: COURSE,
        motivation: "It opens the door to the job I want.",
        status: "inProgress",
        category: "study",
        priority: "high",
        progress: 35,
        startDate: day(-60),
        deadline: day(24),
        updatedAt: updatedAt(-2),
      },
      {
        title: "Build a bookshelf",
        status: "onHold",
        category: "other",
        progress: 10,
        updatedAt: updatedAt(-90),
      },
      {
        title: "Make a portfolio",
        status: "completed",
        category: "work",
        updatedAt: updatedAt(-120),
      },
    ]),
    put(
      projectKind,
      sampleId(SWEATER),
      {},
      { texts: { description: () => seedText(SWEATER_LOOK) } },
    ),
    ...samplesOf(
      taskKind,
      withPositions([
        task(SWEATER, "Buy the wool", -50),
        task(SWEATER, "Knit the body", -25),
        task(SWEATER, "Knit the first sleeve", -16),
        task(SWEATER, "Knit the second sleeve"),
        task(SWEATER, "Knit the yoke"),
        task(COURSE, "Watch the lecture on regression"),
      ]),
    ),
    ...samplesOf(blockerKind, [{ title: "Out of the green wool", parentId: sampleId(SWEATER) }]),
  ];
}
