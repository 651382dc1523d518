import type * as z from "zod/mini";
import { ADMIN_API, type Endpoint } from "#core/admin/endpoint.ts";
import type { Auth } from "#server/accounts/auth.ts";
import { refusal as billingRefusal } from "#server/billing/refusals.ts";
import type { Shop } from "#server/billing/shop.ts";
import type { Billing } from "#server/billing/start-billing.ts";
import { readQuery } from "#server/platform/http/read-body.ts";
import {
  type AppContext,
  getRoute,
  postRoute,
  type Route,
  viewerOf,
} from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { type AuditNote, audited } from "./audit.ts";

/** What the console's routes work with. */
export interface Desk extends Services {
  auth: Auth;
  billing: Billing | undefined;
}

export function shopOf({ billing }: Desk): Shop {
  if (!billing) throw billingRefusal("payments-off");
  return billing.shop;
}

export function auditedRequest<Result>(
  { db, now }: Desk,
  context: AppContext,
  note: AuditNote,
  act: () => Promise<Result>,
): Promise<Result> {
  const action = context.req.path.slice(ADMIN_API.length + 1);
  return audited(db, { ...note, at: now(), adminId: viewerOf(context).id, action }, act);
}

export function adminRead<Query, Answer extends object>(
  { path, input, answer }: Endpoint<z.ZodMiniObject & z.ZodMiniType<Query>, z.ZodMiniType<Answer>>,
  summary: string,
  act: (query: Query, context: AppContext) => Promise<NoInfer<Answer>>,
): Route {
  return getRoute({
    path,
    summary,
    query: input,
    answer,
    act: (context) => act(readQuery(context.req, input), context),
  });
}

interface Action<Body, Answer> {
  summary: string;
  maxBytes?: number;
  note?: (body: Body) => AuditNote | Promise<AuditNote>;
  act: (body: Body, context: AppContext) => Promise<Answer | Response>;
}

/** Every action is in the audit log, also one that is refused. */
export function adminAction<Body, Answer extends object>(
  desk: Desk,
  { path, input, answer }: Endpoint<z.ZodMiniType<Body>, z.ZodMiniType<Answer>>,
  { note, act, ...described }: Action<Body, NoInfer<Answer>>,
): Route {
  return postRoute({
    ...described,
    path,
    body: input,
    answer,
    act: async (context, body) =>
      auditedRequest(desk, context, (await note?.(body)) ?? {}, () => act(body, context)),
  });
}
