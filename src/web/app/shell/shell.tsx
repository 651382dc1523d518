import { Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { Announcements } from "#web/features/published/announcements.tsx";
import { Backdrop } from "#web/features/published/backdrop.tsx";
import { SyncNotices } from "#web/features/sync/sync-notices.tsx";
import { SyncStatus } from "#web/features/sync/sync-status.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { keepFocusWithin } from "#web/ui/keep-focus.ts";
import { Logo } from "#web/ui/logo.tsx";
import { AddOrFind } from "./add-or-find.tsx";
import { Bell } from "./bell.tsx";
import { BottomBar } from "./bottom-bar.tsx";
import { Footer } from "./footer.tsx";
import { Menu } from "./menu.tsx";
import { useHasPremium } from "./menu-pages.ts";
import { NoteVisit } from "./note-visit.ts";
import { Toggles } from "./toggles.tsx";

/** A new path moves the focus to its content, as loading a page would. */
function Main({ className }: { className: string }) {
  const ref = useRef<HTMLElement>(null);
  const path = useLocation({ select: (location) => location.pathname });
  const lastPath = useRef(path);
  useEffect(() => (ref.current ? keepFocusWithin(ref.current) : undefined), []);
  useEffect(() => {
    if (lastPath.current !== path && !ref.current?.contains(document.activeElement)) {
      ref.current?.focus({ preventScroll: true });
    }
    lastPath.current = path;
  }, [path]);

  return (
    <main ref={ref} id="main" tabIndex={-1} className={`outline-none ${className}`}>
      <Outlet />
    </main>
  );
}

export function Shell() {
  const { t } = useTexts();
  const member = useOptionalMember();
  const hasPremium = useHasPremium();
  return (
    <div className="group/shell lg:flex">
      {member && <NoteVisit />}
      {member && <Backdrop />}
      {member && <Announcements />}
      <a
        href="#main"
        className={buttonClass("primary", "fixed top-2 left-2 z-40 not-focus:-translate-y-20")}
      >
        {t("shell.skipToContent")}
      </a>
      <aside className="sticky top-0 hidden h-dvh w-62 flex-none flex-col gap-3 overflow-y-auto border-r bg-page p-4 lg:flex">
        <div className="px-3">
          <Logo />
        </div>
        <Menu />
      </aside>
      <div className="mx-auto flex min-h-dvh w-full max-w-6xl min-w-0 flex-col bg-page px-4 pb-20 group-has-data-backdrop/shell:mt-16 group-has-data-backdrop/shell:rounded-t-card sm:px-8 lg:pb-0 lg:group-has-data-backdrop/shell:mt-28 lg:group-has-data-backdrop/shell:w-[calc(100%-20.5rem)] xl:px-11">
        <header className="-mr-2 flex items-center py-2 lg:py-4">
          <div className="lg:hidden">
            <Logo crowded={Boolean(member)} />
          </div>
          {member && hasPremium && <AddOrFind />}
          <div className="ml-auto flex min-w-0 items-center">
            {member && <SyncStatus />}
            <Toggles />
            {member && <Bell />}
          </div>
          {member && <SyncNotices />}
        </header>
        <Main className="flex-1" />
        <Footer />
      </div>
      <BottomBar />
    </div>
  );
}

/** For signing in and paying: no menu and no footer. */
export function BareShell() {
  return (
    <div className="mx-auto flex min-h-dvh max-w-5xl flex-col px-4 sm:px-8">
      <header className="-mr-2 flex items-center py-2 lg:py-4">
        <div className="mr-auto">
          <Logo />
        </div>
        <Toggles />
      </header>
      <Main className="pt-2 pb-16 sm:pt-[6vh]" />
    </div>
  );
}
