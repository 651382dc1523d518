import { Link } from "@tanstack/react-router";
import { PLAN_ANCHOR } from "#core/billing/plans.ts";
import { dayAt, daysBetween } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

const LAST_DAYS = 5;

/** On Home, so it keeps to the texts that Home starts with. */
export function AccessNotice() {
  const { t } = useTexts();
  const { viewer, settings, today } = useMember();
  const { access, lapse } = viewer;
  const link = (to: "/subscribe" | "/settings", text: string) => (
    <Link
      to={to}
      hash={to === "/settings" ? PLAN_ANCHOR : undefined}
      className={buttonClass("secondary")}
    >
      {text}
    </Link>
  );

  if (lapse?.kind === "past-due") {
    return (
      <Notice tone="warm" action={link("/settings", t("access.mend"))}>
        {t("access.pastDue")}
      </Notice>
    );
  }
  if (access?.reason !== "trial" || access.until === null) return null;
  const count = daysBetween(today, dayAt(access.until, settings));
  if (count > LAST_DAYS) return null;
  return (
    <Notice tone="warm" action={link("/subscribe", t("access.keepGoing"))}>
      {count > 0
        ? t("access.trialLeft", { count })
        : t(count === 0 ? "access.trialLastDay" : "access.trialOver")}
    </Notice>
  );
}
