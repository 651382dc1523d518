import { useMemo } from "react";
import { useMember } from "#web/store/member.tsx";
import { choicesByAccount, type DeviceChoices } from "#web/store/notification-choices.ts";
import { useObservable } from "#web/store/observable.ts";

const DEFAULTS: DeviceChoices = { push: false, sound: true, vibration: true };

export function chooseForDevice(accountId: string, choices: Partial<DeviceChoices>): void {
  const all = choicesByAccount.get();
  choicesByAccount.set({ ...all, [accountId]: { ...all?.[accountId], ...choices } });
}

export function useDeviceChoices(): DeviceChoices {
  const stored = useObservable(choicesByAccount)?.[useMember().account.id];
  return useMemo(() => ({ ...DEFAULTS, ...stored }), [stored]);
}
