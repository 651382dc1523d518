import * as z from "zod/mini";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { AppContext } from "#server/platform/http/route.ts";
import type { Auth } from "./auth.ts";

const refusalSchema = z.object({ code: z.string(), message: z.string() });

export interface AuthCall {
  /** Better Auth's own path, where it is not the route's. It may have a query. */
  path?: string;
  /** With a body the call is a POST. */
  body?: object;
  /** The cookies to show it, where they are not the request's. */
  cookie?: string;
}

/** Only the routes in our table reach Better Auth, through this and with a checked body. */
export function callAuth(auth: Auth, context: AppContext, call: AuthCall): Promise<Response> {
  const { path = context.req.path, body, cookie } = call;
  const origin = auth.options.baseURL;
  const headers = new Headers(context.req.raw.headers);
  headers.delete("Content-Length");
  // Browsers always name their origin. A program that names none is not a forged page.
  if (!headers.has("Origin")) headers.set("Origin", origin);
  if (cookie !== undefined) headers.set("Cookie", cookie);

  const init = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  return auth.handler(new Request(origin + path, init));
}

export async function throwIfRefused(context: AppContext, response: Response): Promise<void> {
  if (response.status >= 500) throw new Error("Better Auth failed");
  if (response.status < 400) return;
  const { code, message } = refusalSchema.parse(await response.json());
  // To a member who is signed in, a 401 for a bad link would say that the session has ended.
  const statuses = context.get("viewer")
    ? ([403, 422, 429] as const)
    : ([401, 403, 422, 429] as const);
  const status = statuses.find((known) => known === response.status) ?? 400;
  throw new Refusal(status, code.toLowerCase().replaceAll("_", "-"), message);
}

export function setCookies(context: AppContext, lines: string[]): void {
  for (const line of lines) context.header("Set-Cookie", line, { append: true });
}

/** The answer may repeat the session's token, so a route passes on only what it picks from it. */
export async function askAuth(auth: Auth, context: AppContext, call: AuthCall): Promise<unknown> {
  const response = await callAuth(auth, context, call);
  await throwIfRefused(context, response);
  setCookies(context, response.headers.getSetCookie());
  return response.json();
}
