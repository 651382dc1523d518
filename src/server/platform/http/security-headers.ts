import { secureHeaders } from "hono/secure-headers";

const SELF = ["'self'"];
/** Attachments are shown from the device's own copy. */
const SELF_AND_DEVICE = [...SELF, "blob:"];
const NONE = ["'none'"];

export function securityHeaders(origin: string) {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF_AND_DEVICE,
      mediaSrc: SELF_AND_DEVICE,
      fontSrc: SELF,
      connectSrc: SELF,
      manifestSrc: SELF,
      workerSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
    // With the default, "no-referrer", browsers also blank the Origin that sign-in checks.
    referrerPolicy: "same-origin",
    strictTransportSecurity: origin.startsWith("https:") && "max-age=31536000",
    xFrameOptions: "DENY",
  });
}
