import { dayAt, daysBetween } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { NoticeLink } from "./notice-link.tsx";

const LAST_DAYS = 5;

/** On Home, so it keeps to the texts that Home starts with. */
export function AccessNotice() {
  const { t } = useTexts();
  const { viewer, settings, today } = useMember();
  const { access, lapse } = viewer;

  if (lapse?.kind === "past-due") {
    return (
      <Notice tone="warm" action={<NoticeLink to="/settings">{t("access.mend")}</NoticeLink>}>
        {t("access.pastDue")}
      </Notice>
    );
  }
  if (access?.reason !== "trial" || access.until === null) return null;
  const count = daysBetween(today, dayAt(access.until, settings));
  if (count > LAST_DAYS) return null;
  return (
    <Notice tone="warm" action={<NoticeLink to="/subscribe">{t("access.keepGoing")}</NoticeLink>}>
      {count > 0
        ? t("access.trialLeft", { count })
        : t(count === 0 ? "access.trialLastDay" : "access.trialOver")}
    </Notice>
  );
}
