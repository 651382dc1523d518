import { useEffect } from "react";
import { dayAt } from "#core/time/day.ts";
import { changeDay } from "#core/your-day/day-plan.ts";
import { useMember } from "#web/store/member.tsx";

/** The first screen does not wait behind this write. */
const START_MS = 1000;

/** Notes each day on which the app is looked at, so that no device takes a reader for absent. */
export function NoteVisit(): null {
  const { account, viewer, settings, today } = useMember();
  const { access, joinedAt } = viewer;
  const isWanted = access !== null && joinedAt !== undefined && dayAt(joinedAt, settings) < today;

  useEffect(() => {
    if (!isWanted) return;
    const noted = new AbortController();
    function note(): void {
      if (document.visibilityState !== "visible") return;
      clearTimeout(timer);
      noted.abort();
      // The header tells of a write that fails.
      account.write([changeDay(today, {})]).catch(() => undefined);
    }
    document.addEventListener("visibilitychange", note, { signal: noted.signal });
    const timer = setTimeout(note, START_MS);
    return () => {
      clearTimeout(timer);
      noted.abort();
    };
  }, [account, today, isWanted]);
  return null;
}
