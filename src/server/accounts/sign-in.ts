import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { AppContext } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { type AuthCall, callAuth, setCookies, throwIfRefused } from "./auth-gateway.ts";
import { sessionCookieOf } from "./session-cookie.ts";
import { sessions, users } from "./tables.ts";

type SessionRow = typeof sessions.$inferSelect;

interface Step extends AuthCall {
  /** A code or a passkey. */
  isSecondFactor?: boolean;
  /** For the one step that Better Auth takes within a session: finishing two-factor's set-up. */
  showsSession?: boolean;
  /** The last word on a sign-in that Better Auth has accepted. It throws to refuse. */
  check?: (userId: string) => Promise<void>;
}

export interface StepResult {
  response: Response;
  /** The first factor was right, and no session begins until the second is given. */
  needsCode: boolean;
}

async function findSession(db: Db, token: string | undefined): Promise<SessionRow | undefined> {
  if (token === undefined) return undefined;
  const [session] = await db.select().from(sessions).where(eq(sessions.token, token));
  return session;
}

/** A browser that signs in again stays the same device, with its push subscription. */
function replaceSession(db: Db, earlier: SessionRow | undefined, { id, ...begun }: SessionRow) {
  return db.transaction(async (transaction) => {
    const [keptId, spareId] =
      earlier?.userId === begun.userId ? [earlier.id, id] : [id, earlier?.id];
    if (spareId) await transaction.delete(sessions).where(eq(sessions.id, spareId));
    await transaction.update(sessions).set(begun).where(eq(sessions.id, keptId));
  });
}

/**
 * Takes one step of any way to sign in. Members also sign in again before a sensitive change, so
 * the session that the browser has is left alone until a new one has begun.
 */
export async function takeSignInStep(
  { db, now }: Services,
  auth: Auth,
  context: AppContext,
  { isSecondFactor = false, showsSession, check, ...call }: Step,
): Promise<StepResult> {
  const cookie = await sessionCookieOf(auth);
  const sent = context.req.header("Cookie");
  const response = await callAuth(auth, context, {
    ...call,
    cookie: showsSession ? sent : cookie.removeFrom(sent),
  });
  await throwIfRefused(context, response);

  const lines = response.headers
    .getSetCookie()
    .filter((line) => !line.startsWith(`${cookie.name}=;`));
  const given = lines.findLast((line) => line.startsWith(`${cookie.name}=`));
  const begun = await findSession(db, cookie.tokenIn(given));
  const earlier = await findSession(db, cookie.tokenIn(sent));
  if (begun && begun.id !== earlier?.id) {
    await check?.(begun.userId).catch(async (refusal: unknown) => {
      await db.delete(sessions).where(eq(sessions.id, begun.id));
      throw refusal;
    });
    const proof = { hasSecondFactor: isSecondFactor, createdAt: new Date(now()) };
    await replaceSession(db, earlier, { ...begun, ...proof });
    await db.update(users).set({ lastSignInAt: proof.createdAt }).where(eq(users.id, begun.userId));
  }

  setCookies(context, begun ? lines : lines.filter((line) => line !== given));
  const needsCode = !begun && lines.some((line) => /^[^=]*\.two_factor=[^;]/.test(line));
  return { response, needsCode };
}
