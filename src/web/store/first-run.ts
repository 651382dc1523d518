import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";

export const FIRST_STEPS = ["areas", "data", "reminders"] as const;
export type FirstStep = (typeof FIRST_STEPS)[number];

/** Set in the browser in which an account is made, until its member is through. */
export const firstRun = new DeviceValue(
  "dagbok.first-run",
  z.object({ account: z.string(), step: z.enum(FIRST_STEPS) }),
);
