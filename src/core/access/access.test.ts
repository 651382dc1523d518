import { expect, test } from "vitest";
import { DAY_MS } from "#core/time/durations.ts";
import { type Access, type AccessFacts, cachedAccessHolds, decideAccess } from "./access.ts";

const NOW = 1000;
const nobody: AccessFacts = {
  isAdmin: false,
  hasLifetime: false,
  createdAt: 100,
  earlyUserBefore: 100,
};
const subscribed = (status: string) => ({ subscription: { status, periodEndsAt: 5000 } });
const paid: Access = { reason: "subscription", until: 5000 };

test.each<[string, Partial<AccessFacts>, Access | null]>([
  ["a new account", {}, null],
  ["an admin", { isAdmin: true, trialEndsAt: 2000 }, { reason: "admin", until: null }],
  [
    "a lifetime member",
    { hasLifetime: true, ...subscribed("active") },
    { reason: "lifetime", until: null },
  ],
  ["an early user", { createdAt: 99 }, { reason: "early", until: null }],
  ["a running trial", { trialEndsAt: NOW + 1 }, { reason: "trial", until: NOW + 1 }],
  ["an ended trial", { trialEndsAt: NOW }, null],
  ["a trialing subscription", { ...subscribed("trialing"), trialEndsAt: 2000 }, paid],
  ["an active subscription", subscribed("active"), paid],
  ["a subscription that is past due", subscribed("past_due"), paid],
  ["a paused subscription", subscribed("paused"), null],
  ["a cancelled subscription", subscribed("canceled"), null],
  [
    "a trial beside a cancelled subscription",
    { ...subscribed("canceled"), trialEndsAt: 2000 },
    { reason: "trial", until: 2000 },
  ],
])("the access of %s", (_, facts, expected) => {
  expect(decideAccess({ ...nobody, ...facts }, NOW)).toEqual(expected);
});

test("a device that cannot ask stays open for seven days past the end", () => {
  expect(cachedAccessHolds({ until: NOW }, NOW + 7 * DAY_MS - 1)).toBe(true);
  expect(cachedAccessHolds({ until: NOW }, NOW + 7 * DAY_MS)).toBe(false);
  expect(cachedAccessHolds({ until: null }, NOW + 9999 * DAY_MS)).toBe(true);
  expect(cachedAccessHolds(null, NOW)).toBe(false);
});
