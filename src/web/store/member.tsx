import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import type { Viewer } from "#core/accounts/viewer.ts";
import { readRecord } from "#core/records/kind.ts";
import { SETTINGS_ID, type Settings, settingsKind, withDefaults } from "#core/settings/settings.ts";
import { type Day, dayAt, nextDayStart } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { Account } from "./account.ts";
import { useLive } from "./use-live.ts";

export interface Member {
  account: Account;
  viewer: Viewer;
  settings: Settings;
  today: Day;
}

const MemberContext = createContext<Member | undefined>(undefined);

export function useOptionalMember(): Member | undefined {
  return use(MemberContext);
}

export function useMember(): Member {
  const member = use(MemberContext);
  if (!member) throw new Error("This screen needs a signed-in member");
  return member;
}

/** Asked again on resume, at the day's boundary, and each minute in case the clock was moved. */
function useDay(stored: Parameters<typeof withDefaults>[0]) {
  const [deviceZone, setDeviceZone] = useState(Temporal.Now.timeZoneId);
  const [, setDay] = useState<Day>();
  const settings = useMemo(() => withDefaults(stored, deviceZone), [stored, deviceZone]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function check() {
      const now = Date.now();
      setDeviceZone(Temporal.Now.timeZoneId());
      setDay(dayAt(now, settings));
      clearTimeout(timer);
      timer = setTimeout(check, Math.min(nextDayStart(now, settings) - now, MINUTE_MS));
    }
    check();
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [settings]);

  return { settings, today: dayAt(Date.now(), settings) };
}

interface Props {
  account: Account;
  viewer: Viewer;
  loader: ReactNode;
  children: ReactNode;
}

export function MemberProvider({ account, viewer, loader, children }: Props) {
  const [isReady, setReady] = useState(false);
  useEffect(() => void account.ready.then(() => setReady(true)), [account]);

  const stored = useLive(async () => {
    const record = await account.db.records.get(SETTINGS_ID);
    return record ? readRecord(settingsKind, record) : {};
  }, [account]);
  const { settings, today } = useDay(stored);
  const member = useMemo(
    () => ({ account, viewer, settings, today }),
    [account, viewer, settings, today],
  );

  return isReady && stored ? <MemberContext value={member}>{children}</MemberContext> : loader;
}
