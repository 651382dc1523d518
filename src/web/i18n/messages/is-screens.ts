import type { ScreenMessages } from "./en-screens.ts";
import * as billing from "./is/billing.ts";
import * as capture from "./is/capture.ts";
import * as feeds from "./is/feeds.ts";
import * as firstRun from "./is/first-run.ts";
import * as imports from "./is/imports.ts";
import * as information from "./is/information.ts";
import * as lookingBack from "./is/looking-back.ts";
import * as patterns from "./is/patterns.ts";
import * as security from "./is/security.ts";
import * as subscription from "./is/subscription.ts";
import * as yourData from "./is/your-data.ts";
import * as yourDay from "./is/your-day.ts";

export const messages: ScreenMessages = {
  ...billing,
  ...subscription,
  ...capture,
  ...feeds,
  ...firstRun,
  ...imports,
  ...information,
  ...lookingBack,
  ...patterns,
  ...yourData,
  ...yourDay,
  ...security,
};
