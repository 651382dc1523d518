import { expect, test } from "vitest";
import { withDefaults } from "./settings.ts";

const DEFAULTS = {
  zone: "Europe/Oslo",
  zoneIsChosen: false,
  weekStart: "monday",
  clock: "24",
  dayStartsAt: "00:00",
};

test("a member who has chosen nothing follows the device's zone", () => {
  expect(withDefaults(undefined, "Europe/Oslo")).toEqual(DEFAULTS);
});

test("a member's choices count on every device", () => {
  const chosen = { zone: "Asia/Tokyo", weekStart: "sunday", clock: "12", dayStartsAt: "04:00" };
  expect(withDefaults(chosen, "Europe/Oslo")).toEqual({ ...chosen, zoneIsChosen: true });
});

test("a choice that this version does not know falls back", () => {
  expect(
    withDefaults({ zone: "Mars/Olympus", weekStart: "friday", clock: "10" }, "Europe/Oslo"),
  ).toEqual(DEFAULTS);
});
