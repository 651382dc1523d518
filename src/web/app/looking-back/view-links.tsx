import { Link } from "@tanstack/react-router";
import { CalendarCheck, Printer, Sun } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";

const VIEWS = [
  { view: "day", Icon: Sun },
  { view: "week", Icon: CalendarCheck },
  { view: "summary", Icon: Printer },
] as const;

export function ViewLinks() {
  const { t } = useTexts();
  return (
    <nav aria-label={t("lookingBack.title")} className="grid grid-cols-3 gap-2">
      {VIEWS.map(({ view, Icon }) => (
        <Link
          key={view}
          to="/journal"
          search={{ view }}
          className="flex min-h-11 items-center justify-center gap-x-2 gap-y-0.5 rounded-control bg-tint px-1 py-2 text-center text-sm font-semibold text-accent hover:brightness-95 max-sm:flex-col sm:text-base"
        >
          <Icon size={18} />
          {t(`lookingBack.${view}`)}
        </Link>
      ))}
    </nav>
  );
}
