import type { ConsoleMessages } from "./en-console.ts";
import * as billing from "./is/admin-billing.ts";
import { common } from "./is/admin-common.ts";
import * as content from "./is/admin-content.ts";
import * as figures from "./is/admin-figures.ts";
import * as guide from "./is/admin-guide.ts";
import * as users from "./is/admin-users.ts";

export const messages: ConsoleMessages = {
  admin: { ...common, ...figures, ...users, ...billing, ...content, ...guide },
};
