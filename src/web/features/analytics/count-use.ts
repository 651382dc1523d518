import { toRoutePath } from "#core/access/routes.ts";
import { ANALYTICS_PATHS, VISIT_ID_LENGTH } from "#core/analytics/protocol.ts";
import { HOUR_MS } from "#core/time/durations.ts";
import { callApi } from "#web/store/api.ts";
import { session } from "#web/store/session.ts";

const VISIT_KEY = "dagbok.visit";

declare global {
  interface Performance {
    memory?: { usedJSHeapSize: number };
  }
  interface Navigator {
    connection?: { downlink?: number; rtt?: number };
  }
}

export const pageOf = (path: string) => toRoutePath(path) ?? "/not-found";

/** What cannot be sent now is not worth keeping. */
export function report(path: string, body: object): void {
  callApi(path, { body, account: session.get()?.viewer.id }).catch(() => undefined);
}

function visitId(): string | undefined {
  const { analytics, cookies } = session.get()?.viewer.privacy ?? {};
  if (!analytics || !cookies) return undefined;
  const id = sessionStorage.getItem(VISIT_KEY) ?? crypto.randomUUID().slice(-VISIT_ID_LENGTH);
  sessionStorage.setItem(VISIT_KEY, id);
  return id;
}

export function countView(path: string): void {
  report(ANALYTICS_PATHS.pageView, { page: pageOf(path), visitId: visitId() });
}

export function reportBrowserHourly(): void {
  function reportBrowser(): void {
    if (!session.get()?.viewer.privacy?.analytics) return;
    report(ANALYTICS_PATHS.browser, {
      heapMegabytes: performance.memory && performance.memory.usedJSHeapSize / 2 ** 20,
      downlinkMegabits: navigator.connection?.downlink,
      roundTripMs: navigator.connection?.rtt,
    });
  }
  reportBrowser();
  setInterval(reportBrowser, HOUR_MS);
}
