import { BellRing, Send } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { put } from "#core/records/edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { usePushState } from "#web/features/reminders/push.ts";
import { useDevices } from "#web/features/reminders/use-devices.ts";
import { useTurnOn } from "#web/features/reminders/use-turn-on.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useHiddenPages } from "#web/store/hidden-pages.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AddToHomeScreen } from "./add-to-home-screen.tsx";

function InstallFirst() {
  const [write, hiddenPages] = [useWrite(), useHiddenPages()];
  const handOver = useEffectEvent(() =>
    write([put(settingsKind, SETTINGS_ID, { firstRunHandOver: { hiddenPages } })]),
  );
  useEffect(() => void handOver(), []);
  return <AddToHomeScreen />;
}

/** One tap asks for the permission, and a test follows as soon as the server knows the device. */
function TurnOn({ isOn }: { isOn: boolean }) {
  const { t } = useTexts();
  const { turnOn, isBusy, failure } = useTurnOn();
  const { thisDevice, test } = useDevices();
  const [isTestWanted, setTestWanted] = useState(false);
  const sendTest = useEffectEvent(test);
  useEffect(() => {
    if (!isTestWanted || !isOn || !thisDevice) return;
    setTestWanted(false);
    void sendTest(thisDevice);
  }, [isTestWanted, isOn, thisDevice]);

  function press(): void {
    setTestWanted(true);
    if (!isOn) void turnOn();
  }
  return (
    <Card className="space-y-3">
      <p>{t(isOn ? "reminders.states.on" : "firstRun.reminders.help")}</p>
      {failure && <Notice tone="error">{failure}</Notice>}
      <Button
        look={isOn ? "secondary" : "primary"}
        icon={isOn ? Send : BellRing}
        aria-disabled={isBusy}
        onClick={press}
      >
        {t(isOn ? "reminders.test" : isBusy ? "common.working" : "reminders.turnOn")}
      </Button>
    </Card>
  );
}

export function RemindersStep() {
  const { t } = useTexts();
  const state = usePushState();
  if (state === "needsInstall") return <InstallFirst />;
  if (state === "on" || state === "off") return <TurnOn isOn={state === "on"} />;
  return (
    <Notice tone="warm">
      {t(state === "denied" ? "reminders.states.denied" : "firstRun.reminders.unsupported")}
    </Notice>
  );
}
