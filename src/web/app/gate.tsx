import { Outlet, useLocation, useMatches, useNavigate } from "@tanstack/react-router";
import { useEffect } from "react";
import { isUnderLock, redirectFor } from "#core/access/routes.ts";
import { countView } from "#web/features/analytics/count-use.ts";
import { currentAccount } from "#web/store/current-account.ts";
import { useLock } from "#web/store/lock.ts";
import { MemberProvider } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { hasAsked, session, standingOf } from "#web/store/session.ts";
import { Loader } from "#web/ui/loader.tsx";
import { ToastList } from "#web/ui/toast-list.tsx";
import { LockCover } from "./lock-cover.tsx";
import { keepShared, sharedText } from "./shell/shared-text.ts";

/** Applies the access rule to every path, and opens the member's data for the screens. */
export function Gate() {
  const navigate = useNavigate();
  const wantedPath = useLocation({ select: (location) => location.pathname });
  // While the next screen loads, the one that is rendered is still the last.
  const renderedPath = useMatches({ select: (matches) => matches.at(-1)?.pathname ?? "/" });
  const current = useObservable(session);
  const account = useObservable(currentAccount);
  const { isLocked = false } = useLock(account?.id);
  const standing = standingOf(current, Date.now());

  // A refusal waits for the server's word: the cached one may be missing, or older than a payment.
  const isSettled = useObservable(hasAsked) || standing?.premium === true;
  const destination = isSettled ? redirectFor(wantedPath, standing) : undefined;
  const shared = useLocation({ select: (location) => sharedText(location.search) });
  useEffect(() => {
    if (destination && account && shared) keepShared(account.id, shared);
  }, [destination, account, shared]);
  useEffect(() => {
    if (destination) void navigate({ to: destination, replace: true });
  }, [destination, navigate]);

  const isRefused = redirectFor(renderedPath, standing) !== undefined;
  useEffect(() => {
    if (!isRefused) countView(renderedPath);
  }, [isRefused, renderedPath]);

  const screen = isRefused ? <Loader /> : <Outlet />;
  return (
    <>
      {current && account ? (
        <MemberProvider
          key={account.id}
          account={account}
          viewer={current.viewer}
          loader={<Loader />}
        >
          <LockCover isLocked={isLocked && isUnderLock(renderedPath)}>{screen}</LockCover>
        </MemberProvider>
      ) : (
        screen
      )}
      <div hidden={isLocked}>
        <ToastList />
      </div>
    </>
  );
}
