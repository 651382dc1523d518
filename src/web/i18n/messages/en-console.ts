import * as billing from "./en/admin-billing.ts";
import { common } from "./en/admin-common.ts";
import * as content from "./en/admin-content.ts";
import * as figures from "./en/admin-figures.ts";
import * as guide from "./en/admin-guide.ts";
import * as users from "./en/admin-users.ts";

/** Loaded only with the admin console. */
export const messages = {
  admin: { ...common, ...figures, ...users, ...billing, ...content, ...guide },
};

export type ConsoleMessages = typeof messages;
