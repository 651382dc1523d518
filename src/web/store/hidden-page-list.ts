import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";

export const hiddenByAccount = new DeviceValue(
  "dagbok.hidden-pages",
  z.record(z.string(), z.array(z.string())),
);

export function forgetHiddenPages(accountId: string): void {
  const { [accountId]: forgotten, ...others } = hiddenByAccount.get() ?? {};
  if (forgotten) hiddenByAccount.set(others);
}
