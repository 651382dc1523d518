import { describe, expect, test } from "vitest";
import { ROUTES, redirectFor, type Standing } from "./routes.ts";

const member = { premium: false, admin: false, sessionExpired: false };
const VIEWERS: Standing[] = [
  null,
  member,
  { ...member, premium: true },
  { ...member, admin: true },
];
const STAYS = undefined;

/** Where a visitor, a member without premium, one with it, and an admin are sent. */
const RULES = [
  { paths: ["/"], sentTo: ["/welcome", "/subscribe", "/home", "/home"] },
  { paths: ["/welcome", "/auth"], sentTo: [STAYS, "/subscribe", "/home", "/home"] },
  {
    paths: [
      "/auth/callback",
      "/auth/reset-password",
      "/reset-password",
      "/subscribe",
      "/paymentwithpaddle",
      "/subscription-success",
      "/privacy",
      "/terms",
      "/pricing",
      "/about",
      "/shopping",
      "/shopping/shared",
    ],
    sentTo: [STAYS, STAYS, STAYS, STAYS],
  },
  {
    paths: ["/settings", "/data-management", "/instructions"],
    sentTo: ["/welcome", STAYS, STAYS, STAYS],
  },
  {
    paths: [
      "/start",
      "/home",
      "/focus",
      "/calendar",
      "/journal",
      "/journal-entries",
      "/mood-history",
      "/food-diary",
      "/food-diary/history",
      "/exercise-diary",
      "/exercise-planner",
      "/meal-planner",
      "/todos",
      "/unfinished-projects",
    ],
    sentTo: ["/welcome", "/subscribe", STAYS, STAYS],
  },
  // A member without premium would be sent on from /home, and is spared that step.
  { paths: ["/admin"], sentTo: ["/auth", "/subscribe", "/home", STAYS] },
];

const destinations = (path: string) => VIEWERS.map((viewer) => redirectFor(path, viewer));

describe.each(RULES)("rule %$", ({ paths, sentTo }) => {
  test.each(paths)(
    "each viewer of %s is sent to the right place, however the path is spelt",
    (path) => {
      for (const spelling of [path, path.toUpperCase(), `${path}/`])
        expect(destinations(spelling)).toEqual(sentTo);
    },
  );
});

test("every route has a rule above", () => {
  expect(RULES.flatMap(({ paths }) => paths).sort()).toEqual(Object.keys(ROUTES).sort());
});

test.each(["/nowhere", "/admin/secret", "constructor", ""])(
  "the unknown path %j shows not-found to everyone",
  (path) => {
    expect(destinations(path)).toEqual([STAYS, STAYS, STAYS, STAYS]);
  },
);

test("a member whose session has expired keeps their journal, and can sign in again", () => {
  const expired = { ...member, premium: true, sessionExpired: true };
  expect([redirectFor("/journal", expired), redirectFor("/auth", expired)]).toEqual([STAYS, STAYS]);
});

test("no viewer and path can loop: every redirect leads to a page that lets the viewer stay", () => {
  const both = [false, true];
  const members = both.flatMap((premium) =>
    both.flatMap((admin) => both.map((sessionExpired) => ({ premium, admin, sessionExpired }))),
  );
  for (const viewer of [null, ...members]) {
    for (const path of Object.keys(ROUTES)) {
      const landing = redirectFor(path, viewer) ?? path;
      expect(redirectFor(landing, viewer), `${path} for ${JSON.stringify(viewer)}`).toBe(STAYS);
    }
  }
});
