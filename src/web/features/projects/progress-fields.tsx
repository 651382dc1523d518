import { useState } from "react";
import type { Overview } from "#core/projects/overview.ts";
import { PROGRESS_SOURCES, type ProjectValues } from "#core/projects/project.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { OpenItem } from "#web/store/use-open-record.ts";
import { Labelled, SelectField } from "#web/ui/record-fields.tsx";

interface Props {
  open: OpenItem<ProjectValues>;
  overview: Overview;
}

export function ProgressFields({ open, overview: { progressFrom, tally } }: Props) {
  const { t, format } = useTexts();
  // The slider must not wait for the store between two steps of a drag.
  const [held, setHeld] = useState<number>();
  const isCompleted = open.item.status === "completed";
  const progress = isCompleted ? 100 : (held ?? open.item.progress ?? 0);

  return (
    <>
      <SelectField
        label={t("projects.progressFrom")}
        options={PROGRESS_SOURCES}
        labelOf={(source) => t(`projects.sources.${source}`)}
        value={progressFrom}
        onChange={(source) => open.change({ progressFrom: source })}
      />
      {progressFrom === "hand" ? (
        <Labelled label={t("projects.howFar")}>
          {(id) => (
            <input
              id={id}
              type="range"
              step={5}
              disabled={isCompleted}
              value={progress}
              aria-valuetext={format.percent(progress / 100)}
              onChange={({ target }) => {
                setHeld(target.valueAsNumber);
                open.type({ progress: target.valueAsNumber, progressFrom: "hand" });
              }}
              onBlur={() => open.save().then(() => setHeld(undefined))}
              className="block h-11 w-full"
            />
          )}
        </Labelled>
      ) : (
        <p className="self-end text-soft sm:pb-2.5">{t("projects.tasksDone", { ...tally })}</p>
      )}
    </>
  );
}
