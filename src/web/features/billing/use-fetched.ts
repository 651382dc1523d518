import { useCallback, useEffect, useState } from "react";
import type * as z from "zod/mini";
import { BILLING_PATHS, offerSchema, overviewSchema } from "#core/billing/protocol.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";

export interface Fetched<Value> {
  value: Value | undefined;
  /** Set while there is no value because the last try failed. */
  failure: { error: unknown } | undefined;
  set(value: Value): void;
  /** Never fails. */
  reload(): Promise<void>;
}

/** Prices and payments are never cached on the device, where they could go stale. */
function useFetched<Value>(
  path: string,
  schema: z.ZodMiniType<Value>,
  account?: string,
): Fetched<Value> {
  const [value, set] = useState<Value>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const reload = useCallback(async () => {
    try {
      set(schema.parse(await callApi(path, { account })));
    } catch (error) {
      setFailure({ error });
    }
  }, [path, schema, account]);

  useEffect(() => {
    void reload();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [reload]);
  return { value, failure: value ? undefined : failure, set, reload };
}

export const useOffer = () => useFetched(BILLING_PATHS.offer, offerSchema);

export const useOverview = () =>
  useFetched(BILLING_PATHS.overview, overviewSchema, useMember().viewer.id);
