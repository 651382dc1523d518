import { createHmac, timingSafeEqual } from "node:crypto";
import { parse } from "hono/utils/cookie";
import type { Auth } from "./auth.ts";

export interface SessionCookie {
  name: string;
  /** From a Cookie or Set-Cookie header, if it is there and signed by us. */
  tokenIn(header: string | undefined): string | undefined;
  /** A Cookie header with only the others. */
  removeFrom(header: string | undefined): string;
}

/** Hono's `parseSigned` does this through WebCrypto, at a tenth of a whole sync's cost. */
function signedToken(value: string, secret: string): string | undefined {
  const [token = ""] = value.split(".");
  const signature = createHmac("sha256", secret).update(token).digest("base64");
  const [given, due] = [Buffer.from(value), Buffer.from(`${token}.${signature}`)];
  return given.length === due.length && timingSafeEqual(given, due) ? token : undefined;
}

export async function sessionCookieOf(auth: Auth): Promise<SessionCookie> {
  const { authCookies, secret } = await auth.$context;
  const { name } = authCookies.sessionToken;
  return {
    name,
    tokenIn: (header = "") => signedToken(parse(header, name)[name] ?? "", secret),
    removeFrom: (header = "") =>
      Object.entries(parse(header))
        .filter(([other]) => other !== name)
        .map(([other, value]) => `${other}=${encodeURIComponent(value)}`)
        .join("; "),
  };
}
