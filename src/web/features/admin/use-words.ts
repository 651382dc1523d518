import type { Money } from "#core/admin/endpoint.ts";
import { CURRENCY, PLANS } from "#core/billing/plans.ts";
import { oneOf } from "#core/records/kind.ts";
import { type Day, daySchema, whenAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { writeDay } from "./write-day.ts";

/** Dates, sums and plans, as the console writes them. */
export function useWords() {
  const { t, format, language } = useTexts();
  const { zone, clock } = useMember().settings;
  const when = (time: number) => whenAt(time, { zone, dayStartsAt: "00:00" });
  const day = (date: Day | string) => writeDay(daySchema.parse(date), language);
  const money = ({ amount, currency }: Money) => format.money(amount, currency);
  return {
    t,
    format,
    day,
    money,
    date: (time: number | null, otherwise = "–") =>
      time === null ? otherwise : day(when(time).date),
    moment: (time: number) =>
      `${writeDay(when(time).date, language, 2)} ${format.time(when(time).time ?? "00:00", clock)}`,
    /** One for each currency, since they cannot be added. */
    sums: (sums: Money[]) =>
      (sums.length > 0 ? sums : [{ amount: 0, currency: CURRENCY }]).map(money),
    plan: (plan: string | null) => t(`admin.plans.${oneOf(PLANS, plan) ?? "other"}`),
  };
}
