import { SECURITY_PATHS, securitySchema, twoFactorStartSchema } from "#core/accounts/security.ts";
import { viewerResponseSchema } from "#core/accounts/viewer.ts";
import { AuthenticatorApp } from "./authenticator-app.ts";
import { bodyOf, Client } from "./client.ts";
import type { MailServer } from "./mail-server.ts";
import { type Member, PASSWORD } from "./member.ts";

export const refusedWith = (code: string) => ({ body: { code } });

export async function securityOf(client: Client) {
  return securitySchema.parse(bodyOf(await client.get(SECURITY_PATHS.overview)));
}

export async function standingOf(client: Client) {
  return viewerResponseSchema.parse(bodyOf(await client.get("/api/v1/viewer")));
}

/** Another browser that is about to sign in as this member. */
export function browserOf({ server, id }: Member): Client {
  return Object.assign(new Client(server), { account: id });
}

export function givePassword(client: Client, email: string, password = PASSWORD) {
  return client.post("/api/auth/sign-in/email", { email, password });
}

export async function turnOnTwoFactor(client: Client, password: string | null = PASSWORD) {
  const started = await client.post(SECURITY_PATHS.startTwoFactor, password ? { password } : {});
  const { totpURI, backupCodes } = twoFactorStartSchema.parse(bodyOf(started));
  const app = new AuthenticatorApp(totpURI);
  bodyOf(await client.post(SECURITY_PATHS.finishTwoFactor, { code: app.peek() }));
  return { app, totpURI, backupCodes };
}

export async function takeToken(mail: MailServer, address: string, name: string): Promise<string> {
  return (await mail.take(address)).link?.searchParams.get(name) ?? "";
}

export async function verifyEmail(mail: MailServer, member: Member): Promise<void> {
  const token = await takeToken(mail, member.email, "verify");
  bodyOf(await member.post("/api/auth/verify-email", { token }));
}
