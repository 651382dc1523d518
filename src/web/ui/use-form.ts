import { type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { describeError } from "#web/i18n/describe-error.ts";
import { useTexts } from "#web/i18n/texts.ts";

/** Runs a call to the server, one at a time, and keeps what went wrong. */
export function useCall(describe = describeError) {
  const { t } = useTexts();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();

  async function run(call: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await call();
    } catch (error) {
      setFailure({ error });
    } finally {
      setBusy(false);
    }
  }

  return { run, isBusy, failure: failure && describe(t, failure.error) };
}

export type Checked<Values, Problem> =
  { values: Values } | { problems: Partial<Record<string, Problem>> };

/** A form that is checked when it is sent. What was typed always stays. */
export function useForm<Values, Problem>(
  check: (typed: Record<string, unknown>) => Checked<Values, Problem>,
  send: (values: Values) => Promise<void>,
  describe = describeError,
) {
  const { run, isBusy, failure } = useCall(describe);
  const [problems, setProblems] = useState<Partial<Record<string, Problem>>>({});

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const checked = check(Object.fromEntries(new FormData(form)));
    flushSync(() => setProblems("problems" in checked ? checked.problems : {}));
    if ("values" in checked) void run(() => send(checked.values));
    else form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  return { problems, isBusy, failure, form: { onSubmit, noValidate: true, method: "post" } };
}
