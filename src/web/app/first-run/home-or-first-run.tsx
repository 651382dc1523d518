import { Navigate } from "@tanstack/react-router";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { HomePage } from "#web/app/home/home-page.tsx";
import { firstRun } from "#web/store/first-run.ts";
import { isInstalled } from "#web/store/install.ts";
import { useMember, useStored } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";

export function HomeOrFirstRun() {
  const { account } = useMember();
  const isHandedOver =
    useStored(account, settingsKind, SETTINGS_ID)?.firstRunHandOver && isInstalled();
  const isUnderWay = useObservable(firstRun)?.account === account.id;
  return isUnderWay || isHandedOver ? <Navigate to="/start" replace /> : <HomePage />;
}
