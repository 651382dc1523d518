import { CornerDownRight } from "lucide-react";
import type { Overview } from "#core/projects/overview.ts";
import { isUnfinished } from "#core/projects/project.ts";
import { useTexts } from "#web/i18n/texts.ts";

export function NextStep({ overview: { nextStep, status } }: { overview: Overview }) {
  const { t } = useTexts();
  if (!nextStep || !isUnfinished(status)) return null;
  return (
    <p className="flex gap-2">
      <CornerDownRight size={18} className="mt-0.5 text-accent" />
      <span className="line-clamp-3 wrap-anywhere">
        <span className="text-soft">{t("projects.nextStep")}: </span>
        {nextStep.task.title?.trim() || t("common.untitled")}{" "}
      </span>
    </p>
  );
}
