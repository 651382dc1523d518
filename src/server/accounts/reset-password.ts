import { eq } from "drizzle-orm";
import type { AppContext } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { refuseCommonPassword } from "./common-passwords.ts";
import { noteRevoked } from "./devices.ts";
import { refusal } from "./refusals.ts";
import { sessionCookieOf } from "./session-cookie.ts";
import { sessions } from "./tables.ts";
import { tellMember } from "./tell-member.ts";

async function holderOf(auth: Auth, token: string) {
  const { internalAdapter } = await auth.$context;
  const link = await internalAdapter.findVerificationValue(`reset-password:${token}`);
  return link && internalAdapter.findUserById(link.value);
}

/**
 * Better Auth ends every session, but a device whose session has only ended goes on showing its
 * copy, and is no longer listed for signing out. A lost phone may be the very reason for the reset.
 */
export async function resetPassword(
  services: Services,
  auth: Auth,
  context: AppContext,
  body: { token: string; newPassword: string },
): Promise<void> {
  const { db } = services;
  const member = await holderOf(auth, body.token);
  if (!member) throw refusal("invalid-token");
  await refuseCommonPassword(body.newPassword, member.email);

  const own = (await sessionCookieOf(auth)).tokenIn(context.req.header("Cookie"));
  const all = await db.select().from(sessions).where(eq(sessions.userId, member.id));
  await askAuth(auth, context, { body });
  const others = all.filter(({ token }) => token !== own);
  await noteRevoked(db, member.id, others);
  await tellMember(services, member, "password");
}
