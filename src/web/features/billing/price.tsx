import { CURRENCY, MONTHLY_CENTS } from "#core/billing/plans.ts";
import { useTexts } from "#web/i18n/texts.ts";

export function Price() {
  const { t, format } = useTexts();
  return (
    <p className="text-soft">
      <span className="font-serif text-5xl font-medium text-ink">
        {format.money(MONTHLY_CENTS, CURRENCY)}
      </span>{" "}
      <span className="whitespace-nowrap">{t("billing.perMonth")}</span>
    </p>
  );
}
