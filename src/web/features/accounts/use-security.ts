import { useCallback, useEffect, useState } from "react";
import { SECURITY_PATHS, type Security, securitySchema } from "#core/accounts/security.ts";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { refreshSession, session } from "#web/store/session.ts";
import { showToast } from "#web/ui/toasts.ts";
import { useSensitiveCall } from "./sensitive.tsx";

/** Asks again whenever the session is refreshed, which every change here ends with. */
export function useSecurity() {
  const { t } = useTexts();
  const account = useMember().account.id;
  const [state, setState] = useState<{ security?: Security; error?: unknown }>({});

  const load = useCallback(
    async (signal?: AbortSignal) => {
      try {
        const answer = await callApi(SECURITY_PATHS.overview, { account, signal });
        setState({ security: securitySchema.parse(answer) });
      } catch (error) {
        // What is shown stays, since a dialog may be open in it.
        if (!signal?.aborted) setState(({ security }) => ({ security, error }));
      }
    },
    [account],
  );

  useEffect(() => {
    let latest: AbortController | undefined;
    function reload() {
      latest?.abort();
      latest = new AbortController();
      void load(latest.signal);
    }
    reload();
    return session.subscribe(reload);
  }, [load]);

  const failure = state.error === undefined ? undefined : describeError(t, state.error);
  return { security: state.security, failure, retry: () => load() };
}

/** For a change that is one tap: says how it went, and shows the result. */
export function useSecurityAction() {
  const { t } = useTexts();
  const call = useSensitiveCall();
  return async (path: string, body: object, doneText: string): Promise<void> => {
    try {
      await call(path, body);
      await refreshSession();
      showToast({ text: doneText });
    } catch (error) {
      showToast({ tone: "error", text: describeError(t, error) });
    }
  };
}
