import { type ParsedLocation, redirect } from "@tanstack/react-router";
import { isPaymentPage } from "#core/access/routes.ts";

/** There is no document while the front page is being built. */
const startedOnPayment = isPaymentPage(globalThis.location?.pathname ?? "/");

/**
 * A document keeps its Content-Security-Policy and its scripts, whatever screen it shows. So going
 * to or from the payment page loads a new one, and Paddle's script never meets another screen.
 */
export function keepPaymentApart({ location }: { location: ParsedLocation }): void {
  if (isPaymentPage(location.pathname) !== startedOnPayment) {
    throw redirect({ href: location.href, reloadDocument: true, replace: true });
  }
}
