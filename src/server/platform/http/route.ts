import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type * as z from "zod/mini";
import type { Proof, Viewer } from "#core/accounts/viewer.ts";
import type { RateLimit } from "./rate-limit.ts";
import { readBody, readBytes } from "./read-body.ts";
import { needsSubscription, Refusal } from "./refusal.ts";

export interface AppEnvironment {
  Bindings: HttpBindings;
  Variables: { viewer: Viewer | undefined; sessionId: string; proof: Proof; requestId: string };
}
export type AppContext = Context<AppEnvironment>;

interface Description {
  method: "GET" | "POST" | "PUT";
  path: string;
  summary: string;
  /** Describes the query, which the route reads with `readQuery`. */
  query?: z.ZodMiniObject;
  rateLimit?: RateLimit;
  /** The largest body, when more than a form's worth is needed. */
  maxBytes?: number;
}

export interface Route extends Description {
  body?: z.ZodMiniType;
  answer?: z.ZodMiniType;
  handle: (context: AppContext) => Promise<Response>;
}

type Act<Body, Answer> = (context: AppContext, body: Body) => Promise<Answer | Response>;

/** The signed-in member. Every route outside the public list has one. */
export function viewerOf(context: AppContext): Viewer {
  const viewer = context.get("viewer");
  if (!viewer) throw new Refusal(401, "signed-out", "Sign in first.");
  return viewer;
}

/** The signed-in member, for a route that needs a subscription. */
export function premiumViewerOf(context: AppContext): Viewer {
  const viewer = viewerOf(context);
  if (!viewer.access) throw needsSubscription();
  return viewer;
}

async function answer(context: AppContext, acting: Promise<object>): Promise<Response> {
  const result = await acting;
  if (result instanceof Response) return result;
  const json = JSON.stringify(result);
  // Without a length, even the smallest answer would be gzipped.
  context.header("Content-Length", String(Buffer.byteLength(json)));
  context.header("Content-Type", "application/json");
  return context.body(json);
}

export function getRoute<Answer extends object>(
  route: Omit<Description, "method"> & {
    answer?: z.ZodMiniType<Answer>;
    act: Act<undefined, NoInfer<Answer>>;
  },
): Route {
  return {
    ...route,
    method: "GET",
    handle: (context) => answer(context, route.act(context, undefined)),
  };
}

/** The app limits and authenticates. This validates, authorises and acts. */
export function postRoute<Body, Answer extends object>(
  route: Omit<Description, "method"> & {
    body: z.ZodMiniType<Body>;
    answer?: z.ZodMiniType<Answer>;
    act: Act<Body, NoInfer<Answer>>;
  },
): Route {
  return {
    ...route,
    method: "POST",
    async handle(context) {
      const body = await readBody(context.req, route.body);
      return answer(context, route.act(context, body));
    },
  };
}

/** For a body of plain bytes. Another site cannot send a PUT without asking first. */
export function putRoute<Answer extends object>(
  route: Omit<Description, "method"> & {
    answer?: z.ZodMiniType<Answer>;
    act: Act<Uint8Array<ArrayBuffer>, NoInfer<Answer>>;
  },
): Route {
  return {
    ...route,
    method: "PUT",
    async handle(context) {
      const body = await readBytes(context.req);
      return answer(context, route.act(context, body));
    },
  };
}
