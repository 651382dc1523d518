import { parse, parseSigned } from "hono/utils/cookie";
import type { Auth } from "./auth.ts";

export interface SessionCookie {
  name: string;
  /** From a Cookie or Set-Cookie header, if it is there and signed by us. */
  tokenIn(header: string | undefined): Promise<string | undefined>;
  /** A Cookie header with only the others. */
  removeFrom(header: string | undefined): string;
}

export async function sessionCookieOf(auth: Auth): Promise<SessionCookie> {
  const { authCookies, secret } = await auth.$context;
  const { name } = authCookies.sessionToken;
  return {
    name,
    tokenIn: async (header = "") => (await parseSigned(header, secret, name))[name] || undefined,
    removeFrom: (header = "") =>
      Object.entries(parse(header))
        .filter(([other]) => other !== name)
        .map(([other, value]) => `${other}=${encodeURIComponent(value)}`)
        .join("; "),
  };
}
