import { useNavigate } from "@tanstack/react-router";
import type { Offer } from "#core/billing/protocol.ts";
import { useQuery } from "#web/ui/use-query.ts";

/**
 * The chosen plan and step are in the address, since making an account renders every screen anew.
 * "checkout" is a visitor's sign-up form, and takes a member straight on to paying.
 */
export function useOrder(prices: Offer["prices"]) {
  const { plan, step } = useQuery();
  const navigate = useNavigate();
  const named = prices.find((price) => price.plan === plan);
  return {
    price: named ?? prices[0],
    isCheckingOut: named !== undefined && step === "checkout",
    choose: (plan: string) =>
      navigate({ to: "/subscribe", search: { plan }, replace: true, resetScroll: false }),
  };
}
