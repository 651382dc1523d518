import type { Offer } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { describeBillingError } from "./calls.ts";
import type { Fetched } from "./use-fetched.ts";

export function RetryNotice({ text, onRetry }: { text: string; onRetry: () => void }) {
  const { t } = useTexts();
  return (
    <Notice tone="warm" action={<Button onClick={onRetry}>{t("billing.tryAgain")}</Button>}>
      {text}
    </Notice>
  );
}

export function FetchFailure({ of: { failure, reload } }: { of: Omit<Fetched<unknown>, "set"> }) {
  const { t } = useTexts();
  return failure && <RetryNotice text={describeBillingError(t, failure.error)} onRetry={reload} />;
}

/** Says why nothing can be bought, or that paying is only a test. */
export function OfferNotice({ offer }: { offer: Fetched<Offer> }) {
  const { t } = useTexts();
  if (!offer.value) return <FetchFailure of={offer} />;
  const { checkout, prices } = offer.value;
  if (!checkout) return <p className="text-sm text-soft">{t("billing.notSetUp")}</p>;
  if (prices.length === 0) {
    return <RetryNotice text={t("billing.errors.paddle-unavailable")} onRetry={offer.reload} />;
  }
  return (
    checkout.environment === "sandbox" && <Notice tone="warm">{t("billing.testPayments")}</Notice>
  );
}
