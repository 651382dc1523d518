import { clsx } from "clsx";
import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect, useRef } from "react";
import { loadScreenTexts } from "#web/i18n/texts.ts";
import { loading } from "#web/ui/error-screens.tsx";

const LockScreen = lazy(
  loading(async () => {
    const [screen] = await Promise.all([
      import("#web/features/accounts/lock-screen.tsx"),
      loadScreenTexts(),
    ]);
    return { default: screen.LockScreen };
  }),
);

/** What is under the lock stays mounted, so that whatever was being typed is there afterwards. */
export function LockCover({ isLocked, children }: { isLocked: boolean; children: ReactNode }) {
  const focused = useRef<Element>(null);
  // Before the browser takes the focus from what has become invisible.
  useLayoutEffect(() => {
    if (isLocked) focused.current = document.activeElement;
  }, [isLocked]);
  useEffect(() => {
    if (!isLocked && focused.current instanceof HTMLElement) focused.current.focus();
  }, [isLocked]);

  return (
    <>
      <div className={clsx(isLocked && "invisible **:invisible!")}>{children}</div>
      {isLocked && (
        <Suspense>
          <LockScreen />
        </Suspense>
      )}
    </>
  );
}
