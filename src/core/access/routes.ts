/** Who may open a path: anyone, anyone signed in, members with premium, or admins. */
type Audience = "public" | "member" | "premium" | "admin";

export const ROUTES = {
  "/": "public",
  "/welcome": "public",
  "/auth": "public",
  "/auth/callback": "public",
  "/auth/reset-password": "public",
  "/reset-password": "public",
  "/subscribe": "public",
  "/paymentwithpaddle": "public",
  "/subscription-success": "public",
  "/privacy": "public",
  "/terms": "public",
  "/pricing": "public",
  "/about": "public",
  "/shopping": "public",
  "/shopping/shared": "public",
  "/settings": "member",
  "/data-management": "member",
  "/instructions": "member",
  "/start": "premium",
  "/home": "premium",
  "/calendar": "premium",
  "/journal": "premium",
  "/journal-entries": "premium",
  "/mood-history": "premium",
  "/food-diary": "premium",
  "/food-diary/history": "premium",
  "/exercise-diary": "premium",
  "/exercise-planner": "premium",
  "/meal-planner": "premium",
  "/todos": "premium",
  "/focus": "premium",
  "/unfinished-projects": "premium",
  "/admin": "admin",
} as const satisfies Record<string, Audience>;

export type RoutePath = keyof typeof ROUTES;

/** Null for a visitor. */
export type Standing = { premium: boolean; admin: boolean; sessionExpired: boolean } | null;

function isRoutePath(path: string): path is RoutePath {
  return Object.hasOwn(ROUTES, path);
}

/** Reads a path as the router does: in any letter case, and with or without a last slash. */
export function toRoutePath(path: string): RoutePath | undefined {
  const plain = path.toLowerCase().replace(/(?<=.)\/+$/, "");
  return isRoutePath(plain) ? plain : undefined;
}

/** The one page on which Paddle's script may run. */
export const isPaymentPage = (path: string) => toRoutePath(path) === "/paymentwithpaddle";

/** They show nothing of the diary, and a member needs them to get back in. */
const OUTSIDE_LOCK: unknown[] = ["/auth/callback", "/auth/reset-password", "/reset-password"];

export function isUnderLock(path: string): boolean {
  return !OUTSIDE_LOCK.includes(toRoutePath(path));
}

/** Where a viewer who asks for `path` is sent, in one step. Undefined lets them stay. */
export function redirectFor(path: string, viewer: Standing): RoutePath | undefined {
  const route = toRoutePath(path);
  if (route === undefined) return undefined;
  const audience = ROUTES[route];

  if (!viewer) {
    if (audience === "admin") return "/auth";
    return route === "/" || audience !== "public" ? "/welcome" : undefined;
  }

  const premium = viewer.premium || viewer.admin;
  const start = premium ? "/home" : "/subscribe";
  if (route === "/" || route === "/welcome") return start;
  if (route === "/auth") return viewer.sessionExpired ? undefined : start;
  if (audience === "admin") return viewer.admin ? undefined : start;
  return audience === "premium" && !premium ? start : undefined;
}
