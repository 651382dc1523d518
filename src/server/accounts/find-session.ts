import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { preparedOnce } from "#server/platform/database/prepared.ts";
import type { AppContext } from "#server/platform/http/route.ts";
import { type Auth, SESSION_SECONDS } from "./auth.ts";
import { sessionCookieOf } from "./session-cookie.ts";
import { sessions } from "./tables.ts";

const { id, userId, createdAt, hasSecondFactor } = sessions;

const renewedSession = preparedOnce((db) =>
  db
    .select({ id, userId, createdAt, hasSecondFactor })
    .from(sessions)
    .where(
      and(
        eq(sessions.token, sql.placeholder("token")),
        gt(sessions.expiresAt, sql.placeholder("renewedUntil")),
      ),
    )
    .prepare("renewed_session"),
);

/** Renews the session and its cookie, or removes a session that has run out. */
async function askBetterAuth(auth: Auth, context: AppContext) {
  const { headers, response } = await auth.api.getSession({
    headers: context.req.raw.headers,
    returnHeaders: true,
  });
  // A slow answer for a dead session must not clear the cookie of a sign-in made meanwhile.
  if (!response) return undefined;
  for (const cookie of headers.getSetCookie())
    context.header("Set-Cookie", cookie, { append: true });
  return response.session;
}

/** Better Auth takes longer than the write that a request came for, so it is asked once a day. */
export async function findSession(db: Db, auth: Auth, context: AppContext) {
  const token = (await sessionCookieOf(auth)).tokenIn(context.req.header("Cookie"));
  if (!token) return undefined;
  const { expiresIn, updateAge } = SESSION_SECONDS;
  const renewedUntil = new Date(Date.now() + (expiresIn - updateAge) * 1000).toISOString();
  const [session] = await renewedSession(db).execute({ token, renewedUntil });
  return session ?? askBetterAuth(auth, context);
}
