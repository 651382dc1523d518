import { eq } from "drizzle-orm";
import * as z from "zod/mini";
import {
  defaultUsername,
  emailSchema,
  newPasswordSchema,
  signInSchema,
  signUpSchema,
} from "#core/accounts/credentials.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { type AppContext, postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import { mailMode } from "#server/platform/mail.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { users } from "./tables.ts";

const doneSchema = z.object({ done: z.literal(true) });
const tokenSchema = z.string().check(z.regex(/^[\w.-]{1,2000}$/));
const authRefusalSchema = z.object({ code: z.string(), message: z.string() });

/** Only the routes listed here reach Better Auth, and only with a checked body. */
export function accountRoutes({ config, origin, db }: Services, auth: Auth): Route[] {
  /** Passes on the cookies but not the answer, which repeats the session token for scripts. */
  async function askAuth(context: AppContext, body: object | undefined, query = "") {
    const headers = new Headers(context.req.raw.headers);
    headers.delete("Content-Length");
    // Browsers always name their origin. A program that names none is not a forged page.
    if (!headers.has("Origin")) headers.set("Origin", origin);

    const response = await auth.handler(
      new Request(origin + context.req.path + query, {
        method: body ? "POST" : "GET",
        headers,
        body: body && JSON.stringify(body),
      }),
    );
    if (response.status >= 500) throw new Error("Better Auth failed");
    if (!response.ok) {
      const { code, message } = authRefusalSchema.parse(await response.json());
      // To a member who is signed in, a 401 for a bad link would say that the session has ended.
      const statuses = context.get("viewer") ? ([403, 422] as const) : ([401, 403, 422] as const);
      const status = statuses.find((known) => known === response.status) ?? 400;
      throw new Refusal(status, code.toLowerCase().replaceAll("_", "-"), message);
    }
    for (const cookie of response.headers.getSetCookie()) {
      context.header("Set-Cookie", cookie, { append: true });
    }
    return { done: true } as const;
  }

  /** Of two sign-ups at once, the second gets past Better Auth's check and meets the constraint. */
  async function explainFailedSignUp(error: unknown, email: string): Promise<never> {
    if (!(error instanceof Refusal && error.code === "failed-to-create-user")) throw error;
    if ((await db.$count(users, eq(users.email, email.toLowerCase()))) === 0) {
      throw new Error("The account was not stored");
    }
    throw new Refusal(
      422,
      "user-already-exists-use-another-email",
      "User already exists. Use another email.",
    );
  }

  function requireMail(): void {
    if (mailMode(config) !== "off") return;
    throw new Refusal(409, "mail-off", "Mail is not set up on this server.");
  }

  return [
    postRoute({
      path: "/api/auth/sign-up/email",
      summary: "Make an account and sign in",
      rateLimit: { requests: 20, minutes: 60 },
      body: signUpSchema,
      answer: doneSchema,
      act(context, body) {
        const username = body.username || defaultUsername(body.email);
        const name = [body.firstName, body.lastName].filter(Boolean).join(" ") || username;
        return askAuth(context, { ...body, username, name }).catch((error: unknown) =>
          explainFailedSignUp(error, body.email),
        );
      },
    }),
    postRoute({
      path: "/api/auth/sign-in/email",
      summary: "Sign in",
      rateLimit: { requests: 20, minutes: 10 },
      body: signInSchema,
      answer: doneSchema,
      act: askAuth,
    }),
    postRoute({
      path: "/api/auth/sign-out",
      summary: "End this session",
      body: z.object({}),
      answer: doneSchema,
      act: askAuth,
    }),
    postRoute({
      path: "/api/auth/request-password-reset",
      summary: "Mail a reset link. The answer is the same for any address",
      rateLimit: { requests: 5, minutes: 15 },
      body: z.object({ email: emailSchema }),
      answer: doneSchema,
      act(context, body) {
        requireMail();
        return askAuth(context, body);
      },
    }),
    postRoute({
      path: "/api/auth/reset-password",
      summary: "Set a new password with a reset link's token, and end every session",
      rateLimit: { requests: 10, minutes: 15 },
      body: z.object({ token: tokenSchema, newPassword: newPasswordSchema }),
      answer: doneSchema,
      act: askAuth,
    }),
    postRoute({
      path: "/api/auth/send-verification-email",
      summary: "Mail the verification link again",
      rateLimit: { requests: 5, minutes: 15 },
      body: z.object({}),
      answer: doneSchema,
      act(context) {
        requireMail();
        return askAuth(context, { email: viewerOf(context).email });
      },
    }),
    postRoute({
      path: "/api/auth/verify-email",
      summary: "Verify this account's address with a verification link's token",
      rateLimit: { requests: 20, minutes: 15 },
      body: z.object({ token: tokenSchema }),
      answer: doneSchema,
      act: (context, { token }) => askAuth(context, undefined, `?token=${token}`),
    }),
    postRoute({
      path: "/api/v1/account/language",
      summary: "Remember the language for mail",
      body: z.object({ language: z.enum(LANGUAGES) }),
      answer: doneSchema,
      async act(context, { language }) {
        await db
          .update(users)
          .set({ language })
          .where(eq(users.id, viewerOf(context).id));
        return { done: true } as const;
      },
    }),
  ];
}
