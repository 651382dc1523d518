import * as billing from "./en/billing.ts";
import * as capture from "./en/capture.ts";
import * as feeds from "./en/feeds.ts";
import * as firstRun from "./en/first-run.ts";
import * as imports from "./en/imports.ts";
import * as information from "./en/information.ts";
import * as lookingBack from "./en/looking-back.ts";
import * as patterns from "./en/patterns.ts";
import * as security from "./en/security.ts";
import * as subscription from "./en/subscription.ts";
import * as yourData from "./en/your-data.ts";
import * as yourDay from "./en/your-day.ts";

/** Loaded with the first screen after Home, so Home and the shell must not use these. */
export const messages = {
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

export type ScreenMessages = typeof messages;
