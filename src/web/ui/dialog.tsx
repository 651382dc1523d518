import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { IconButton } from "./button.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** For one that grows as the member types: its field then stays put, and clear of the keyboard. */
  atTop?: boolean;
  children: ReactNode;
}

/** Open while it is rendered. On a phone it is a sheet. The browser holds and returns the focus. */
export function Dialog({ title, onClose, atTop, children }: Props) {
  const { t } = useTexts();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click outside does
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => !event.currentTarget.open && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        "mx-auto max-h-[92dvh] w-full max-w-none animate-rise overscroll-contain border bg-card text-left text-base text-ink backdrop:bg-[#10201d]/60 sm:rounded-card",
        atTop
          ? "rounded-b-card sm:mt-[8dvh] sm:max-h-[84dvh] sm:max-w-xl"
          : "mt-auto mb-0 rounded-t-card sm:mb-auto sm:max-w-md",
      )}
    >
      <div className="space-y-4 p-4 pb-[max(1.25rem,env(safe-area-inset-bottom))] sm:p-6">
        <div className="flex items-center justify-between gap-3">
          <h2 id={titleId} className="min-w-0 text-xl">
            {title}
          </h2>
          <IconButton icon={X} label={t("common.close")} onClick={onClose} className="-mr-2" />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="flex flex-col-reverse justify-end gap-2 sm:flex-row">{children}</div>;
}
