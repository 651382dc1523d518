import { useEffect } from "react";
import { type Instance, instanceSchema } from "#core/accounts/viewer.ts";
import { callApi } from "./api.ts";
import { DeviceValue } from "./device-value.ts";
import { useObservable } from "./observable.ts";

export const instance = new DeviceValue("dagbok.instance", instanceSchema);

export async function refreshInstance(): Promise<void> {
  try {
    instance.set(instanceSchema.parse(await callApi("/api/v1/instance")));
  } catch {
    // The cached answer stands.
  }
}

/** What anyone may know about this install. Undefined until it has been fetched once. */
export function useInstance(): Instance | undefined {
  useEffect(() => void refreshInstance(), []);
  return useObservable(instance);
}
