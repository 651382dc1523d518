import { useRouter } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useState } from "react";
import { describeReminder, linkOf, toNotice } from "#core/reminders/notice.ts";
import type { DueReminder } from "#core/reminders/plan.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ONLY_ROW } from "#web/store/database.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { showNotice } from "#web/store/reminders/notifications.ts";
import { claimRing } from "#web/store/reminders/rung.ts";
import { showToast } from "#web/ui/toasts.ts";
import { chime } from "./chime.ts";
import { useDeviceChoices } from "./device-choices.ts";
import { dueReminders } from "./due.ts";
import { usePushState } from "./push.ts";

/** How long the open app leaves a ring to the push. */
const PUSH_MS = MINUTE_MS;
/** How long a device that has slept waits to hear what was done elsewhere. */
const WAKING_MS = 5000;

const keyOf = ({ id, rank }: DueReminder) => `${id} ${rank}`;

/** Rings once, and returns how to take it back. */
function useRing(): (due: DueReminder) => Promise<(() => void) | undefined> {
  const { t, language } = useTexts();
  const { account, settings, reminding } = useMember();
  const { history } = useRouter();
  const choices = useDeviceChoices();
  const notifies = usePushState() === "on";

  return async (due) => {
    const { db, id } = account;
    const isFirst = await claimRing({ db, now: Date.now }, due).catch(() => true);
    const reader = { now: Date.now(), language, settings };
    const registration = notifies ? await navigator.serviceWorker.getRegistration() : undefined;
    const { isTimer } = due.subject;
    if (registration?.active && isFirst) {
      const head = (await db.cursor.get(ONLY_ROW))?.position ?? 0;
      const sender = { ...reader, account: id, head, choices: reminding };
      await showNotice(registration, toNotice(due, sender, choices));
    }
    // Someone who wants to focus may well have told their system not to disturb them.
    if (registration?.active && !isTimer) return;

    // Every tab shows it, since the first may be out of sight.
    if (isFirst || (isTimer && document.hasFocus())) chime(choices);
    const { title, body } = describeReminder(due, reader);
    const action = { label: t("common.open"), run: () => history.push(linkOf(due)) };
    return showToast({
      key: due.id,
      tone: "reminder",
      text: title,
      detail: body,
      stays: true,
      action,
    });
  };
}

/** The open app rings what comes due while it is open, unless a push has done so. */
export function useRinging(): void {
  const { account } = useMember();
  const due = useObservable(dueReminders);
  const ringNow = useRing();
  const ring = useEffectEvent((key: string) => {
    const reminder = dueReminders.get()?.find((each) => keyOf(each) === key);
    return reminder && ringNow(reminder);
  });
  const expectsPush = usePushState() === "on";
  const isOnline = !useObservable(account.sync.state).problem;
  const [started] = useState(() => new Map<string, { ringOnce(): void; stop(): void }>());

  const start = useEffectEvent((key: string, at: number) => {
    const isLate = Date.now() - at > MINUTE_MS;
    const isTimer = due?.find((each) => keyOf(each) === key)?.subject.isTimer;
    const isLeftToPush = isOnline && expectsPush && !isTimer;
    const wait = isLeftToPush ? PUSH_MS : Number(isOnline && isLate) * WAKING_MS;
    let rung: ReturnType<typeof ring>;
    function ringOnce(): void {
      rung ??= ring(key);
    }
    const timer = setTimeout(ringOnce, wait);
    function stop(): void {
      clearTimeout(timer);
      void rung?.then((takeBack) => takeBack?.());
    }
    return { ringOnce, stop };
  });

  useEffect(() => {
    const ringing = new Map(
      (due ?? []).flatMap((each) =>
        each.ring && each.ring.at >= account.openedAt ? [[keyOf(each), each.ring.at]] : [],
      ),
    );
    for (const [key, { stop }] of started) {
      if (ringing.has(key)) continue;
      started.delete(key);
      stop();
    }
    for (const [key, at] of ringing) if (!started.has(key)) started.set(key, start(key, at));
  }, [due, started, account]);

  // A device can learn that it is offline after a ring has begun to wait for its push.
  useEffect(() => {
    if (!isOnline) for (const { ringOnce } of started.values()) ringOnce();
  }, [isOnline, started]);

  useEffect(
    () => () => {
      for (const { stop } of started.values()) stop();
      started.clear();
    },
    [started],
  );
}
