import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { session } from "#web/store/session.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** What is too important for the header's icon alone, and the progress of a first sync. */
export function SyncBanner() {
  const { t } = useTexts();
  const { account } = useMember();
  const progress = useProgress() ?? 1;
  const writeProblem = useObservable(account.writeProblem);
  const isExpired = useObservable(session)?.expired;

  const signIn = (
    <Link to="/auth" className={buttonClass("primary")}>
      {t("pages.signIn")}
    </Link>
  );
  return (
    <>
      {progress < 1 && (
        <div
          role="progressbar"
          aria-label={t("status.fetchingHistory")}
          aria-valuenow={Math.round(progress * 100)}
          className="fixed inset-x-0 top-0 z-30 h-1 bg-tint"
        >
          <div className="h-full bg-accent" style={{ width: `${progress * 100}%` }} />
        </div>
      )}
      {(writeProblem || isExpired) && (
        <div className="mb-4 space-y-2">
          {writeProblem && <Notice tone="error">{t(`status.problem.${writeProblem}`)}</Notice>}
          {isExpired && (
            <Notice tone="warm" action={signIn}>
              {t("status.problem.signed-out")}
            </Notice>
          )}
        </div>
      )}
    </>
  );
}
