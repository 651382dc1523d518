import { Link } from "@tanstack/react-router";
import { Database, House, Info, LockKeyhole, LogIn, LogOut, Settings } from "lucide-react";
import { SignOutButton } from "#web/features/accounts/sign-out-button.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { changeLock, useLock } from "#web/store/lock.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { ADMIN_PAGE, GROUPS, type MenuPage, useFeaturePages } from "./menu-pages.ts";

const ITEM =
  "flex min-h-11 w-full items-center gap-3 rounded-control px-3 text-left leading-tight -outline-offset-2 hover:bg-tint aria-[current=page]:bg-tint aria-[current=page]:font-semibold aria-[current=page]:text-accent lg:pointer-fine:min-h-9 lg:pointer-fine:[@media(height<50rem)]:min-h-8";

/** Two columns let the whole menu fit on a phone. */
const COLUMNS = "grid min-[360px]:max-lg:grid-cols-2";

export function Menu({ onNavigate }: { onNavigate?: () => void }) {
  const { t } = useTexts();
  const member = useOptionalMember();
  const pages = useFeaturePages();
  const { pin } = useLock(member?.account.id);

  function lock(accountId: string): void {
    onNavigate?.();
    changeLock(accountId, { isLocked: true });
  }

  const item = ({ name, to, icon: Icon }: MenuPage) => (
    <li key={to}>
      <Link to={to} onClick={onNavigate} className={ITEM}>
        <Icon size={19} />
        {t(`pages.${name}`)}
      </Link>
    </li>
  );

  return (
    <nav aria-label={t("shell.menu")} className="flex flex-1 flex-col gap-3">
      <ul>{item({ name: "home", to: "/home", icon: House })}</ul>
      {GROUPS.filter((group) => pages.some((page) => page.group === group)).map((group) => (
        <div key={group}>
          <p className="px-3 pb-1 text-sm font-semibold text-soft">{t(`shell.groups.${group}`)}</p>
          <ul className={COLUMNS}>{pages.filter((page) => page.group === group).map(item)}</ul>
        </div>
      ))}
      <ul className={`${COLUMNS} mt-auto border-t pt-3 lg:border-0`}>
        {member?.viewer.admin && item(ADMIN_PAGE)}
        {item({ name: "about", to: "/about", icon: Info })}
        {member ? (
          <>
            {item({ name: "data", to: "/data-management", icon: Database })}
            {item({ name: "settings", to: "/settings", icon: Settings })}
            {pin && (
              <li>
                <button type="button" className={ITEM} onClick={() => lock(member.account.id)}>
                  <LockKeyhole size={19} />
                  {t("account.lockNow")}
                </button>
              </li>
            )}
            <li>
              <SignOutButton className={ITEM} icon={<LogOut size={19} />} />
            </li>
          </>
        ) : (
          item({ name: "signIn", to: "/auth", icon: LogIn })
        )}
      </ul>
    </nav>
  );
}
