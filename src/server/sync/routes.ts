import { LIMITS } from "#core/records/limits.ts";
import { syncRequestSchema, syncResponseSchema } from "#core/sync/protocol.ts";
import { getRoute, postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { ChangeNotices } from "./change-notices.ts";
import { syncAccount } from "./sync-account.ts";

export function syncRoutes({ db, now }: Services, notices: ChangeNotices): Route[] {
  return [
    postRoute({
      path: "/api/v1/sync",
      summary: "Send unsent changes, and get a page of what changed since the cursor",
      maxBytes: LIMITS.requestBytes,
      body: syncRequestSchema,
      answer: syncResponseSchema,
      act(context, request) {
        const { id, access } = viewerOf(context);
        return syncAccount(db, { userId: id, premium: access !== null, now: now() }, request);
      },
    }),
    getRoute({
      path: "/api/v1/sync/events",
      summary: "Server-sent events that say when to sync",
      act: async (context) => notices.stream(context, viewerOf(context).id),
    }),
  ];
}
