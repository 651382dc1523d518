import { useNavigate } from "@tanstack/react-router";
import { useEffect } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { session } from "#web/store/session.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { showToast } from "#web/ui/toasts.ts";

/**
 * What is too important for the header's icon alone, and the progress of a first sync. All of it
 * lies over the page, so that nothing moves under someone who is typing.
 */
export function SyncNotices() {
  const { t } = useTexts();
  const navigate = useNavigate();
  const progress = useProgress() ?? 1;
  const writeProblem = useObservable(useMember().account.writeProblem);
  const isExpired = useObservable(session)?.expired;

  useEffect(() => {
    if (writeProblem)
      return showToast({ tone: "error", text: t(`status.problem.${writeProblem}`) });
  }, [writeProblem, t]);

  useEffect(() => {
    const action = { label: t("pages.signIn"), run: () => void navigate({ to: "/auth" }) };
    if (isExpired) return showToast({ text: t("status.sessionEnded"), stays: true, action });
  }, [isExpired, t, navigate]);

  return (
    progress < 1 && (
      <div
        role="progressbar"
        aria-label={t("status.fetchingHistory")}
        aria-valuenow={Math.round(progress * 100)}
        className="fixed inset-x-0 top-0 z-30 h-1 bg-tint"
      >
        <div className="h-full bg-accent" style={{ width: `${progress * 100}%` }} />
      </div>
    )
  );
}
