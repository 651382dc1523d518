import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import type { Viewer } from "#core/accounts/viewer.ts";
import { type Kind, readRecord } from "#core/records/kind.ts";
import {
  REMINDER_DEFAULTS,
  REMINDER_SETTINGS_ID,
  type ReminderSettings,
  reminderSettingsKind,
} from "#core/reminders/settings.ts";
import { SETTINGS_ID, type Settings, settingsKind, withDefaults } from "#core/settings/settings.ts";
import { type Day, dayAt, nextDayStart } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { Account } from "./account.ts";
import { useLive } from "./use-live.ts";

export interface Member {
  account: Account;
  viewer: Viewer;
  settings: Settings;
  reminding: ReminderSettings;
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

export function useStored<Values extends object>({ db }: Account, kind: Kind<Values>, id: string) {
  return useLive(async (): Promise<Partial<Values>> => {
    const record = await db.records.get(id);
    return record ? readRecord(kind, record) : {};
  }, [db, kind, id]);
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

  const stored = useStored(account, settingsKind, SETTINGS_ID);
  const { settings, today } = useDay(stored);
  const choices = useStored(account, reminderSettingsKind, REMINDER_SETTINGS_ID);
  const reminding = useMemo(() => ({ ...REMINDER_DEFAULTS, ...choices }), [choices]);
  const member = useMemo(
    () => ({ account, viewer, settings, reminding, today }),
    [account, viewer, settings, reminding, today],
  );

  return isReady && stored && choices ? (
    <MemberContext value={member}>{children}</MemberContext>
  ) : (
    loader
  );
}
