import { Link } from "@tanstack/react-router";
import { House, LogIn, MenuIcon, Plus } from "lucide-react";
import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { openBox } from "./add-or-find.tsx";
import { Menu } from "./menu.tsx";
import { type MenuPage, useFeaturePages, useHasPremium } from "./menu-pages.ts";

const TAB =
  "flex min-h-15 min-w-0 flex-1 flex-col items-center justify-end gap-1 rounded-control pb-1.5 text-xs text-soft -outline-offset-2";

export function BottomBar() {
  const { t } = useTexts();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const member = useOptionalMember();
  const hasPremium = useHasPremium();
  const pages = useFeaturePages();
  const [calendar, journal, shopping] = ["calendar", "journal", "shoppingList"].map((name) =>
    pages.find((page) => page.name === name),
  );

  const tab = ({ name, to, icon: Icon }: MenuPage) => (
    <Link
      to={to}
      className={`${TAB} aria-[current=page]:font-bold aria-[current=page]:text-accent`}
    >
      <Icon size={22} />
      {t(`pages.${name}`)}
    </Link>
  );

  return (
    <>
      <nav
        aria-label={t("shell.shortcuts")}
        className="fixed inset-x-0 bottom-0 z-20 flex border-t bg-card pb-[env(safe-area-inset-bottom)] lg:hidden"
      >
        {tab({ name: "home", to: "/home", icon: House })}
        {shopping && pages.length === 1 && tab(shopping)}
        {!member && tab({ name: "signIn", to: "/auth", icon: LogIn })}
        {calendar && tab(calendar)}
        {hasPremium && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-label={t("shell.addOrFind")}
            onClick={openBox}
            className={TAB}
          >
            <span className="-mb-0.5 flex h-8 w-13 items-center justify-center rounded-control bg-accent text-on-accent">
              <Plus size={22} />
            </span>
            {t("common.add")}
          </button>
        )}
        {journal && tab(journal)}
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
          className={TAB}
        >
          <MenuIcon size={22} />
          {t("shell.menu")}
        </button>
      </nav>
      {isMenuOpen && (
        <Dialog title={t("shell.menu")} onClose={() => setMenuOpen(false)}>
          <Menu onNavigate={() => setMenuOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
