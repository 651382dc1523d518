import { ANALYTICS_PATHS } from "#core/analytics/protocol.ts";
import { describeThrown } from "#core/analytics/report-error.ts";
import { pageOf, report } from "./count-use.ts";

const reported = new Set<string>();

/** Once for each place, however often it fails. */
export function reportError(thrown: unknown): void {
  const error = describeThrown(thrown, location.origin);
  if (!error || reported.has(error.frames.join())) return;
  reported.add(error.frames.join());
  report(ANALYTICS_PATHS.error, { ...error, page: pageOf(location.pathname) });
}

export function reportUncaughtErrors(): void {
  addEventListener("error", ({ error }) => reportError(error));
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
}
