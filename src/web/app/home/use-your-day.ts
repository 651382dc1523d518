import { useEffect, useState } from "react";
import { addDays, dayAt } from "#core/time/day.ts";
import type { Absence } from "#core/your-day/absence.ts";
import { type DayPlan, dayPlanKind } from "#core/your-day/day-plan.ts";
import { AWAY_DAYS, mayBeBack } from "#core/your-day/visits.ts";
import { loadScreenTexts, useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readItemsBetween } from "#web/store/read.ts";
import { readTimers } from "#web/store/read-timers.ts";
import { useLive } from "#web/store/use-live.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { showToast } from "#web/ui/toasts.ts";

const loadParts = async () => (await Promise.all([import("./day-parts.ts"), loadScreenTexts()]))[0];

/** What the member has chosen for today, and whether they are back after days away. */
export function useYourDay(showsTasks: boolean) {
  const { t } = useTexts();
  const { account, viewer, settings, today } = useMember();
  const write = useWrite();
  const read = useLive(
    () =>
      Promise.all([
        readItemsBetween(account.db, dayPlanKind, addDays(today, -AWAY_DAYS), today),
        readTimers(account.db, today),
      ]),
    [account, today],
  );
  const [days = [], timers = []] = read ?? [];
  const day: DayPlan = days.find(({ when }) => when?.date === today) ?? {};
  const joined = dayAt(viewer.joinedAt ?? Date.now(), settings);
  const asks = Boolean(read && showsTasks && mayBeBack(days, joined, today));
  const needsParts = Boolean(asks || day.lowEnergy || day.freshStart);

  // In both, null is an answer: the parts did not load, or the member has not been away.
  const [parts, setParts] = useState<Awaited<ReturnType<typeof loadParts>> | null>();
  const [absence, setAbsence] = useState<Absence | null>();
  useEffect(() => {
    if (needsParts) loadParts().then(setParts, () => setParts(null));
  }, [needsParts]);
  useEffect(() => {
    if (!asks) return;
    const device = { db: account.db, now: Date.now };
    const stop = parts?.followAbsence(device, account.sync, settings, setAbsence);
    return () => {
      stop?.();
      setAbsence(undefined);
    };
  }, [asks, parts, account, settings, today]);

  // Home waits so that nothing shifts, but what a sync brings later must not blank it.
  const [isSettled, setSettled] = useState(false);
  const isKnown = !needsParts || parts === null || (parts && (!asks || absence !== undefined));
  if (read && isKnown && !isSettled) setSettled(true);

  async function lowerEnergy({ todos, now }: Plans): Promise<void> {
    const loaded = await loadParts().catch(() => undefined);
    if (!loaded) return void showToast({ tone: "error", text: t("shell.loadFailed") });
    setParts(loaded);
    await write(loaded.startLowEnergy(todos, now));
  }

  return { day, timers, parts, absence: asks && absence, isSettled, lowerEnergy };
}
