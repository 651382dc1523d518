import { useId } from "react";
import type { Plan } from "#core/billing/plans.ts";
import type { Offer } from "#core/billing/protocol.ts";
import { useBillingWords } from "./use-billing-words.ts";

interface Props {
  prices: Offer["prices"];
  chosen: Plan;
  onChoose: (plan: Plan) => void;
}

export function PlanPicker({ prices, chosen, onChoose }: Props) {
  const { t, money } = useBillingWords();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={t("billing.plan")} className="space-y-2">
      {prices.map(({ plan, amount }) => (
        <label
          key={plan}
          className="flex min-h-12 cursor-pointer items-center gap-3 rounded-control border border-edge/50 px-3 py-2 has-checked:border-accent has-checked:bg-tint"
        >
          <input
            type="radio"
            name={name}
            checked={plan === chosen}
            onChange={() => onChoose(plan)}
            className="size-6 flex-none"
          />
          <span className="flex flex-1 flex-col justify-between gap-x-3 sm:flex-row">
            <span className="font-semibold">{t(`billing.plans.${plan}`)}</span>{" "}
            <span>{t(`billing.prices.${plan}`, { price: money(amount) })}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
