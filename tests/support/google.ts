import { type MutableToken, OAuth2Server } from "oauth2-mock-server";

export const GOOGLE_SIGN_IN = "https://accounts.google.com/o/oauth2/v2/auth";
/** For a server that runs as a process, together with `TEST_GOOGLE_URL`. */
export const MAP_GOOGLE = ["--import", new URL("map-google.js", import.meta.url).href];

export interface GoogleUser {
  email: string;
  sub?: string;
  email_verified?: boolean;
  given_name?: string;
  picture?: string;
}

export interface Google {
  url: string;
  settings: Record<string, string>;
  /** Has this user agree on Google's page, and returns where the browser is sent next. */
  authorize(page: string, user: GoogleUser): Promise<URL>;
  stop(): Promise<void>;
}

/** An OpenID Connect server on loopback, which checks PKCE. One sign-in at a time. */
export async function startGoogle(): Promise<Google> {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("ES256");
  await server.start(0, "127.0.0.1");
  const url = `http://127.0.0.1:${server.address().port}`;
  let claims = {};
  server.service.on("beforeTokenSigning", ({ payload }: MutableToken) => {
    Object.assign(payload, claims);
  });

  return {
    url,
    settings: { GOOGLE_CLIENT_ID: "test-client", GOOGLE_CLIENT_SECRET: "test-secret" },
    async authorize(page, user) {
      if (!page.startsWith(`${GOOGLE_SIGN_IN}?`)) throw new Error(`${page} is not Google's page`);
      claims = { sub: `google-${user.email}`, email_verified: true, ...user };
      const answer = await fetch(`${url}/authorize${new URL(page).search}`, { redirect: "manual" });
      return new URL(answer.headers.get("Location") ?? "");
    },
    stop: () => server.stop(),
  };
}
