import { dequal } from "dequal";
import { useEffect, useMemo } from "react";
import { keepsEssentials } from "#core/access/access.ts";
import { sourcesFor } from "#core/reminders/sources.ts";
import { useHiddenPages } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { session, standingOf } from "#web/store/session.ts";
import { dueReminders } from "./due.ts";
import { followDue } from "./follow-due.ts";

/** Keeps `dueReminders` current. It rests during an import, which each reading would slow. */
export function useFollowDue(): void {
  const { account, viewer, reminding, today } = useMember();
  const hidden = useHiddenPages();
  const isResting = useObservable(account.bulkRuns) > 0;
  const hasAccess = standingOf(useObservable(session), Date.now())?.premium === true;
  const isReminded = hasAccess || keepsEssentials(viewer.lapse, Date.now());
  const sources = useMemo(
    () => sourcesFor(reminding).filter(({ page }) => isReminded && !hidden.includes(page)),
    [reminding, hidden, isReminded],
  );

  useEffect(() => {
    if (isResting) return;
    return followDue(account.db, sources, today, (all) => {
      const due = all.filter(({ subject }) => hasAccess || subject.isEssential);
      if (!dequal(due, dueReminders.get())) dueReminders.set(due);
    });
  }, [account, sources, today, isResting, hasAccess]);
  useEffect(() => () => dueReminders.set(undefined), []);
}
