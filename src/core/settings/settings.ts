import * as z from "zod/mini";
import { derivedId } from "#core/records/ids.ts";
import { choice, type Kind } from "#core/records/kind.ts";
import { type DayRule, isZone, timeSchema } from "#core/time/day.ts";

const schema = z.object({
  zone: choice,
  weekStart: choice,
  clock: choice,
  dayStartsAt: z.optional(timeSchema),
  /** From an iPhone's browser to its installed app, which then finishes the first run. */
  firstRunHandOver: z.optional(z.looseObject({ hiddenPages: z.array(z.string()) })),
});
export type StoredSettings = z.infer<typeof schema>;

export const settingsKind: Kind<StoredSettings> = { name: "settings", schema, permanent: true };
export const SETTINGS_ID = derivedId("settings");

/** Each choice with its ISO weekday. */
export const WEEK_STARTS = { monday: 1, saturday: 6, sunday: 7 } as const;
export type WeekStart = keyof typeof WEEK_STARTS;

export const CLOCKS = ["24", "12"] as const;
export type Clock = (typeof CLOCKS)[number];

export interface Settings extends DayRule {
  /** False while the zone follows the device. */
  zoneIsChosen: boolean;
  weekStart: WeekStart;
  clock: Clock;
}

/** Defaults are applied on reading and never written, or a new device would overwrite choices. */
export function withDefaults(stored: StoredSettings | undefined, deviceZone: string): Settings {
  const zone = stored?.zone !== undefined && isZone(stored.zone) ? stored.zone : undefined;
  const weekStart = stored?.weekStart;
  return {
    zone: zone ?? deviceZone,
    zoneIsChosen: zone !== undefined,
    weekStart: weekStart === "sunday" || weekStart === "saturday" ? weekStart : "monday",
    clock: stored?.clock === "12" ? "12" : "24",
    dayStartsAt: stored?.dayStartsAt ?? "00:00",
  };
}
