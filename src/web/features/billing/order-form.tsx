import { useEffect, useEffectEvent, useRef } from "react";
import { type Discount, type Offer, transactionSchema } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { goToPayment, useBillingCall, usePost } from "./calls.ts";
import { OrderTerms } from "./order-terms.tsx";
import { PlanPicker } from "./plan-picker.tsx";
import { useOrder } from "./use-order.ts";

interface Props {
  prices: Offer["prices"];
  discount: Discount | undefined;
  /** False while something else is the screen's main action. */
  leads: boolean;
}

export function OrderForm({ prices, discount, leads }: Props) {
  const { t } = useTexts();
  const { access } = useMember().viewer;
  const { price, isCheckingOut, choose } = useOrder(prices);
  const [post, call] = [usePost(), useBillingCall()];
  const applied = price?.plan === "lifetime" ? undefined : discount;

  const checkOut = () =>
    call.run(async () => {
      if (!price) return;
      // Or Back from the payment page would lead straight there again.
      await choose(price.plan);
      const order = { plan: price.plan, code: applied?.code };
      goToPayment((await post("checkout", transactionSchema, order)).transactionId);
    });
  const hasGoneOn = useRef(false);
  const goOn = useEffectEvent(() => {
    if (!hasGoneOn.current) void checkOut();
    hasGoneOn.current = true;
  });
  useEffect(() => {
    if (isCheckingOut) goOn();
  }, [isCheckingOut]);

  if (!price) return null;
  const trialEndsAt = access?.reason === "trial" ? (access.until ?? undefined) : undefined;
  return (
    <div className="space-y-4 border-t pt-5">
      {!leads && !access && <h2 className="text-xl">{t("billing.orSubscribe")}</h2>}
      {(prices.length > 1 || price.plan !== "monthly") && (
        <PlanPicker prices={prices} chosen={price.plan} onChoose={choose} />
      )}
      {discount && (
        <p className="rounded-control bg-tint px-4 py-3">
          {applied
            ? t("billing.discountApplied", { ...applied })
            : t("billing.errors.discount-not-for-lifetime")}
        </p>
      )}
      <OrderTerms {...price} percentage={applied?.percentage} trialEndsAt={trialEndsAt} />
      <Submit of={call} type="button" look={leads ? "primary" : "secondary"} onClick={checkOut}>
        {t("billing.toCheckout")}
      </Submit>
    </div>
  );
}
