import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";

const byAccount = new DeviceValue("dagbok.dismissed", z.record(z.string(), z.array(z.string())));

/** The announcements that were dismissed here, until the server no longer lists them. */
export function dismissedBy(account: string): string[] {
  return byAccount.get()?.[account] ?? [];
}

export function setDismissed(account: string, ids: string[]): void {
  const { [account]: before, ...others } = byAccount.get() ?? {};
  if (ids.length > 0) byAccount.set({ ...others, [account]: ids });
  else if (before) byAccount.set(others);
}
