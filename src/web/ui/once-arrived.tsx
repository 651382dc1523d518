import { CloudDownload } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { EmptyState } from "./empty-state.tsx";

/** Goes round an empty state, which on a new device would tell a member that their diary is gone. */
export function OnceArrived({ children }: { children: ReactNode }) {
  const { t } = useTexts();
  const progress = useProgress();
  if (progress === undefined) return null;
  return progress === 1 ? (
    children
  ) : (
    <EmptyState
      icon={CloudDownload}
      title={t("status.fetchingHistory")}
      text={t("status.fetchingHelp")}
    />
  );
}
