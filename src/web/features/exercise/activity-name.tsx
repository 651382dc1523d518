import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { TitleArea } from "#web/ui/editor.tsx";

interface Props {
  value: string | undefined;
  onType: (activity: string) => void;
}

/** Stored as it is typed. An empty name is refused, and the one from before the typing stays. */
export function ActivityName({ value, onType }: Props) {
  const { t } = useTexts();
  // Once emptied, the field shows what is typed and not the name that was put back.
  const [typed, setTyped] = useState<string>();
  const isEmpty = typed?.trim() === "";
  const [before, setBefore] = useState(value);
  return (
    <div
      className="min-w-0 flex-1"
      onFocusCapture={() => !isEmpty && setBefore(value)}
      onBlurCapture={() => !isEmpty && setTyped(undefined)}
    >
      <TitleArea
        label={t("exercise.activity")}
        value={typed ?? value}
        onType={(activity) => {
          if (typed !== undefined || !activity?.trim()) setTyped(activity ?? "");
          const kept = activity?.trim() ? activity : before;
          if (kept) onType(kept);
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
