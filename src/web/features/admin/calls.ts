import { createContext, use, useEffect, useState } from "react";
import type * as z from "zod/mini";
import type { Endpoint } from "#core/admin/endpoint.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { Observable, useObservable } from "#web/store/observable.ts";
import { refreshSession } from "#web/store/session.ts";
import { QUERY_FORMAT, type Query } from "#web/ui/use-query.ts";

/** Posts, and asks for a fresh sign-in when the server wants one. */
export const Sender = createContext((path: string, body: object) => callApi(path, { body }));

/** Counts actions and refreshes. All that is on show is read again after each. */
export const changes = new Observable(0);
export const refresh = () => changes.set(changes.get() + 1);

export interface Read<Value> {
  value?: Value;
  failure?: { error: unknown };
  /** Any value is then that of the last question. */
  isLoading: boolean;
}

export function useRead<Input extends z.ZodMiniType<Query>, Answer>(
  { path, answer }: Endpoint<Input, z.ZodMiniType<Answer>>,
  query: z.output<Input>,
): Read<Answer> {
  const account = useMember().viewer.id;
  const address = path + QUERY_FORMAT.stringifySearch(query);
  const question = `${useObservable(changes)} ${address}`;
  const [last, setLast] = useState<
    Omit<Read<Answer>, "isLoading"> & { question?: string; address?: string }
  >({});

  useEffect(() => {
    const asking = new AbortController();
    callApi(address, { account, signal: asking.signal })
      .then((json) => setLast({ question, address, value: answer.parse(json) }))
      .catch((error: unknown) => {
        if (asking.signal.aborted) return;
        // What was read before stays, since a dialog in one of its rows may hold what was typed.
        setLast((old) => ({ ...(old.address === address && old), question, failure: { error } }));
        // The role or the session may be gone, and the gate then leads away.
        if (error instanceof ApiError && error.status < 404) void refreshSession();
      });
    return () => asking.abort();
  }, [question, address, account, answer]);
  return { ...last, isLoading: last.question !== question };
}

/** Also a refused action may have done a part, such as cancelling before a refund. */
export function usePost() {
  const send = use(Sender);
  return async <Input extends z.ZodMiniType<object>, Answer>(
    { path, answer }: Endpoint<Input, z.ZodMiniType<Answer>>,
    body: z.output<Input>,
  ): Promise<Answer> => answer.parse(await send(path, body).finally(refresh));
}
