import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { isPaymentPage } from "#core/access/routes.ts";

const SELF = ["'self'"];
/** Attachments are shown from the device's own copy. */
const SELF_AND_DEVICE = [...SELF, "blob:"];
const NONE = ["'none'"];

/** What the payment page may load from elsewhere. */
export type PaymentSources = Record<"script" | "style" | "frame" | "other", string[]>;

function headersWith(origin: string, payment?: PaymentSources) {
  const { script = [], style = [], other = [] } = payment ?? {};
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: [...SELF, ...script],
      styleSrc: [...SELF, ...style],
      imgSrc: [...SELF_AND_DEVICE, ...other],
      mediaSrc: SELF_AND_DEVICE,
      fontSrc: SELF,
      connectSrc: [...SELF, ...other],
      manifestSrc: SELF,
      workerSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
      ...(payment && { frameSrc: payment.frame }),
    },
    // With the default, "no-referrer", browsers also blank the Origin that sign-in checks.
    referrerPolicy: payment ? "strict-origin" : "same-origin",
    // PayPal opens in a window of its own, which has to answer the checkout.
    crossOriginOpenerPolicy: payment ? "same-origin-allow-popups" : "same-origin",
    strictTransportSecurity: origin.startsWith("https:") && "max-age=31536000",
    xFrameOptions: "DENY",
  });
}

export function securityHeaders(origin: string, payment?: PaymentSources): MiddlewareHandler {
  const [strict, loose] = [headersWith(origin), headersWith(origin, payment)];
  return (context, next) => (isPaymentPage(context.req.path) ? loose : strict)(context, next);
}
