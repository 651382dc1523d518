import { LockKeyhole } from "lucide-react";
import { type SyntheticEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTexts } from "#web/i18n/texts.ts";
import { useLock } from "#web/store/lock.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { PinForm } from "./pin-form.tsx";
import { SignInForm } from "./sign-in-form.tsx";

/** The screens underneath listen on the window, for an undo key or a pasted file. */
const keepHere = (event: SyntheticEvent) => event.stopPropagation();

function focusField(dialog: HTMLDialogElement | null): void {
  dialog?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
}

/** Only a modal dialog can lie over another, and only the last one opened takes input. */
function stayOnTop(dialog: HTMLDialogElement): () => void {
  function raise(): void {
    dialog.close();
    dialog.showModal();
    focusField(dialog);
  }
  const watcher = new MutationObserver((changes) => {
    if (!dialog.open || changes.some(({ target }) => target !== dialog)) raise();
  });
  watcher.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  raise();
  return () => {
    watcher.disconnect();
    dialog.close();
  };
}

export function LockScreen() {
  const { t } = useTexts();
  const hasPin = useLock(useMember().account.id).pin !== undefined;
  const [hasForgotten, setForgotten] = useState(false);
  const asksForPin = hasPin && !hasForgotten;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => (ref.current ? stayOnTop(ref.current) : undefined), []);

  function switchWay(): void {
    flushSync(() => setForgotten(asksForPin));
    focusField(ref.current);
  }

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => event.preventDefault()}
      onKeyDown={keepHere}
      onPaste={keepHere}
      onDrop={keepHere}
      className="size-full max-h-none max-w-none overscroll-contain bg-page p-4 text-ink sm:pt-[12vh]"
    >
      <Card className="mx-auto max-w-md space-y-5 sm:p-8">
        <div>
          <LockKeyhole size={28} className="mb-3 text-accent" />
          <h1 id={titleId} className="text-3xl">
            {t("security.lock.locked")}
          </h1>
          <p className="mt-2 text-soft">
            {t(asksForPin ? "security.lock.givePin" : "security.lock.giveSignIn")}
          </p>
        </div>
        {asksForPin ? <PinForm /> : <SignInForm />}
        {hasPin && (
          <Button look="quiet" className="w-full" onClick={switchWay}>
            {t(asksForPin ? "security.lock.forgot" : "security.lock.usePin")}
          </Button>
        )}
      </Card>
    </dialog>
  );
}
