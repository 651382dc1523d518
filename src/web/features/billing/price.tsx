import { useTexts } from "#web/i18n/texts.ts";

const MONTHLY_DOLLARS = 6;

export function Price() {
  const { t, format } = useTexts();
  return (
    <p className="text-soft">
      <span className="font-serif text-5xl font-medium text-ink">
        {format.dollars(MONTHLY_DOLLARS)}
      </span>{" "}
      {t("billing.perMonth")}
    </p>
  );
}
