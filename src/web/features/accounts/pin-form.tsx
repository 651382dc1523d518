import { type SubmitEvent, useEffect, useState } from "react";
import { PIN_PATTERN, waitForPin } from "#core/accounts/lock.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useLock } from "#web/store/lock.ts";
import { useMember } from "#web/store/member.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { tryPin } from "./pin.ts";
import { PinField } from "./pin-field.tsx";

export function PinForm() {
  const { t } = useTexts();
  const accountId = useMember().account.id;
  const call = useCall();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<"wrongPin" | "pinRule">();

  const [, setWaited] = useState(0);
  const waitMs = waitForPin(useLock(accountId), Date.now());
  useEffect(() => {
    if (waitMs === 0) return;
    const timer = setTimeout(() => setWaited(Date.now()), waitMs % 60_000 || 60_000);
    return () => clearTimeout(timer);
  }, [waitMs]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (waitMs > 0) return;
    const isPin = PIN_PATTERN.test(typed);
    setProblem(isPin ? undefined : "pinRule");
    if (!isPin) return;
    void call.run(async () => {
      setTyped("");
      if (!(await tryPin(accountId, typed))) setProblem("wrongPin");
    });
  }

  return (
    <form onSubmit={submit} method="post" className="space-y-4">
      <PinField
        label={t("security.lock.pin")}
        value={typed}
        data-first-focus
        error={problem && t(`security.lock.${problem}`)}
        onChange={({ target }) => setTyped(target.value)}
      />
      {waitMs > 0 && !call.isBusy && (
        <Notice tone="warm">
          {t("security.lock.wait", { count: Math.ceil(waitMs / 60_000) })}
        </Notice>
      )}
      <Submit of={call} aria-disabled={call.isBusy || waitMs > 0}>
        {t("security.lock.unlock")}
      </Submit>
    </form>
  );
}
