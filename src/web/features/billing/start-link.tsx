import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";

/** A visitor's way in. It leads with the free trial while there is one. */
export function StartLink({
  trialDays,
  className,
}: {
  trialDays: number | null;
  className: string;
}) {
  const { t } = useTexts();
  return (
    <Link
      to="/auth"
      search={{ mode: "sign-up", trial: trialDays === null ? undefined : "true" }}
      className={buttonClass("primary", className)}
    >
      {trialDays === null ? t("account.create") : t("billing.tryFree", { days: trialDays })}
    </Link>
  );
}
