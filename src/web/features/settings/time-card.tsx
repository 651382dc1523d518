import { useDeferredValue } from "react";
import { type Changes, put } from "#core/records/edits.ts";
import {
  CLOCKS,
  SETTINGS_ID,
  type Settings,
  type StoredSettings,
  settingsKind,
  WEEK_STARTS,
} from "#core/settings/settings.ts";
import { capitalise, zoneName } from "#core/text/format.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useChosen } from "#web/store/use-chosen.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Card } from "#web/ui/card.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { Select } from "#web/ui/fields.tsx";
import { SettingRow } from "#web/ui/setting-row.tsx";

const DAY_STARTS = Array.from({ length: 25 }, (_, halfHours) =>
  Temporal.PlainTime.from("00:00")
    .add({ minutes: halfHours * 30 })
    .toString({ smallestUnit: "minute" }),
);

export function TimeCard() {
  const { t, format } = useTexts();
  const { settings: stored } = useMember();
  const write = useWrite();

  const { shown: settings, choose } = useChosen(stored);
  const change = (shown: Partial<Settings>, changes: Changes<StoredSettings> = shown) =>
    choose(shown, write([put(settingsKind, SETTINGS_ID, changes)]));

  // Four hundred options would hold up the page's first paint.
  const listsAll = useDeferredValue(true, false);
  const others = listsAll ? Intl.supportedValuesOf("timeZone") : [];
  const zones = new Set([...others, "UTC", stored.zone]);
  return (
    <Card title={t("settings.time")}>
      <SettingRow label={t("settings.zone")}>
        <Select
          aria-label={t("settings.zone")}
          value={settings.zoneIsChosen ? settings.zone : ""}
          onChange={({ target: { value: zone } }) =>
            change({ zone, zoneIsChosen: zone !== "" }, { zone: zone || null })
          }
        >
          <option value="">
            {t("settings.deviceZone", { zone: zoneName(Temporal.Now.timeZoneId()) })}
          </option>
          {[...zones].map((zone) => (
            <option key={zone} value={zone}>
              {zoneName(zone)}
            </option>
          ))}
        </Select>
      </SettingRow>
      <SettingRow label={t("settings.weekStart")}>
        <Choice
          label={t("settings.weekStart")}
          options={["monday", "saturday", "sunday"]}
          labelOf={(day) => capitalise(format.weekdayName(WEEK_STARTS[day]))}
          value={settings.weekStart}
          onChange={(weekStart) => change({ weekStart })}
        />
      </SettingRow>
      <SettingRow label={t("settings.clock")}>
        <Choice
          label={t("settings.clock")}
          options={CLOCKS}
          labelOf={(hours) => t("settings.hours", { hours })}
          value={settings.clock}
          onChange={(clock) => change({ clock })}
        />
      </SettingRow>
      <SettingRow label={t("settings.dayStartsAt")} hint={t("settings.dayStartsAtHint")}>
        <Select
          aria-label={t("settings.dayStartsAt")}
          value={settings.dayStartsAt}
          onChange={({ target }) => change({ dayStartsAt: target.value })}
        >
          {[...new Set([...DAY_STARTS, settings.dayStartsAt])].sort().map((time) => (
            <option key={time} value={time}>
              {format.time(time, settings.clock)}
            </option>
          ))}
        </Select>
      </SettingRow>
    </Card>
  );
}
