import { clsx } from "clsx";
import { lazy, type ReactNode, Suspense } from "react";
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
