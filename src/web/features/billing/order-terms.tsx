import { discounted, type Plan } from "#core/billing/plans.ts";
import { useBillingWords } from "./use-billing-words.ts";

interface Props {
  plan: Plan;
  amount: number;
  percentage?: number;
  /** Of a trial that is running. */
  trialEndsAt?: number;
}

/** What will be charged and when, shown before every checkout. */
export function OrderTerms({ plan, amount, percentage = 0, trialEndsAt }: Props) {
  const { t, money, date } = useBillingWords();
  const price = money(amount);
  const first = money(discounted(amount, percentage));
  const start = trialEndsAt
    ? t("billing.terms.afterTrial", { first, date: date(trialEndsAt) })
    : t("billing.terms.today", { first });
  return (
    <div className="space-y-1">
      <p aria-live="polite" className="font-semibold">
        {plan === "lifetime"
          ? t("billing.terms.lifetime", { price })
          : `${start} ${t(`billing.terms.${plan}`, { price })}`}
      </p>
      <p className="text-sm text-soft">
        {t("billing.taxAndCheckout")} {t("billing.withdrawal")}{" "}
        <a
          href="/terms"
          target="_blank"
          rel="noopener"
          className="whitespace-nowrap text-accent underline"
        >
          {t("pages.terms")}
        </a>
      </p>
    </div>
  );
}
