import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";

/** Only the device that began a check-in adds to it. */
export const openCheckIn = new DeviceValue(
  "dagbok.check-in",
  z.object({ id: z.string(), at: z.number() }),
);
