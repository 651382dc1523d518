import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { TitleArea } from "#web/ui/editor.tsx";

interface Props {
  value: string | undefined;
  onType: (activity: string) => void;
}

/** Stored as it is typed. An empty name is refused, and the stored one stays. */
export function ActivityName({ value, onType }: Props) {
  const { t } = useTexts();
  const [isEmpty, setEmpty] = useState(false);
  return (
    <div className="min-w-0 flex-1">
      <TitleArea
        label={t("exercise.activity")}
        value={value}
        onType={(activity) => {
          setEmpty(!activity?.trim());
          if (activity?.trim()) onType(activity);
        }}
      />
      {isEmpty && (
        <p role="alert" className="text-sm text-danger">
          {t("exercise.activityRequired")}
        </p>
      )}
    </div>
  );
}
