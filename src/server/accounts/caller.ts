import { type AppContext, viewerOf } from "#server/platform/http/route.ts";

/** A member on one of their devices. */
export interface Caller {
  userId: string;
  sessionId: string;
}

export function callerOf(context: AppContext): Caller {
  return { userId: viewerOf(context).id, sessionId: context.get("sessionId") };
}
