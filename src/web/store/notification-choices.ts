import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";

const choicesSchema = z.object({
  /** The member has turned notifications on here. It outlasts a sign-out, as the permission does. */
  push: z.boolean(),
  sound: z.boolean(),
  vibration: z.boolean(),
});
export type DeviceChoices = z.infer<typeof choicesSchema>;

export const choicesByAccount = new DeviceValue(
  "dagbok.notifications",
  z.record(z.string(), z.partial(choicesSchema)),
);

export function forgetNotificationChoices(accountId: string): void {
  const { [accountId]: forgotten, ...others } = choicesByAccount.get() ?? {};
  if (forgotten) choicesByAccount.set(others);
}
