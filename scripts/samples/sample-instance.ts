import { EventEmitter, once } from "node:events";
import type { SyncRecord } from "#core/records/record.ts";
import { type Instance, type InstanceOptions, startInstance } from "../instance.ts";
import { type SampleAccount, seedAccount, verifyAddress } from "./account.ts";

/** A throw-away instance whose first account is verified and holds these records. */
export async function startSampleInstance(
  records: SyncRecord[],
  options: InstanceOptions = {},
): Promise<Instance & { account: SampleAccount }> {
  const tokens = new EventEmitter();
  const mailed = once(tokens, "token");
  let onLine: InstanceOptions["onLine"] = (line) => {
    const [, token] = /\/auth\/callback\?verify=(\S+)/.exec(line) ?? [];
    if (token) tokens.emit("token", token);
  };

  const instance = await startInstance({ ...options, onLine: (line) => onLine?.(line) });
  try {
    const account = await seedAccount(instance.origin, records);
    const [token] = await mailed;
    await verifyAddress(instance.origin, account, token);
    // Only now, because our own sign-up's mail is of no use to the caller.
    onLine = options.onLine;
    return { ...instance, account };
  } catch (error) {
    await instance.stop();
    throw error;
  }
}
