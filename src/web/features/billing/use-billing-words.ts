import { CURRENCY } from "#core/billing/plans.ts";
import { dayAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";

export function useBillingWords() {
  const { t, format } = useTexts();
  const zone = useOptionalMember()?.settings.zone ?? Temporal.Now.timeZoneId();
  return {
    t,
    money: (amount: number, currency = CURRENCY) => format.money(amount, currency),
    /** By the calendar, whenever the member's own day starts. */
    date: (time: number) =>
      format.date(dayAt(time, { zone, dayStartsAt: "00:00" }), { year: true }),
  };
}
