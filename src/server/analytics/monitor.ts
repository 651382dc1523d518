import { randomUUID } from "node:crypto";
import { totalmem } from "node:os";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { TracedRequest } from "#server/platform/http/trace-requests.ts";
import { withoutText } from "#server/platform/log.ts";
import type { Services } from "#server/platform/services.ts";
import { errorReports, healthSamples } from "./tables.ts";

export interface Monitor {
  count(request: TracedRequest): void;
  /** Never fails. `route` must come from the route table, and not from the request. */
  reportFailure(error: Error, route: string): Promise<void>;
  /** Stores what has been measured since the last time. It runs by itself each minute. */
  sample(): Promise<void>;
  stop(): Promise<void>;
}

const newWindow = () => ({
  since: performance.now(),
  cpu: process.cpuUsage(),
  requests: 0,
  totalMs: 0,
  errors: 0,
});

/** Measures this process. */
export function startMonitor({ db, log, now }: Services): Monitor {
  const name = randomUUID();
  let window = newWindow();
  let storing = Promise.resolve();

  async function sample(): Promise<void> {
    const { since, cpu, requests, totalMs, errors } = window;
    const { user, system } = process.cpuUsage(cpu);
    const room = Math.min(process.constrainedMemory() || Number.POSITIVE_INFINITY, totalmem());
    window = newWindow();
    await db.insert(healthSamples).values({
      at: new Date(now()),
      process: name,
      // Of one core, which is all that a Node process can use for requests.
      cpu: Math.min(100, (user + system) / 10 / (window.since - since)),
      memory: (100 * process.memoryUsage.rss()) / room,
      responseMs: requests > 0 ? totalMs / requests : null,
      requests,
      errors,
    });
  }

  const notStored = (error: unknown) => log.warn({ error }, "A measurement could not be stored");
  const timer = setInterval(() => {
    storing = sample().catch(notStored);
  }, MINUTE_MS);

  return {
    count({ status, ms }) {
      window.requests += 1;
      window.totalMs += ms;
      if (status === 500) window.errors += 1;
    },
    async reportFailure(error, route) {
      const { name, frames = [] } = withoutText(error);
      const report = {
        at: new Date(now()),
        message: `${name} in ${route}`,
        frames: frames.join("\n"),
        page: route,
      };
      await db.insert(errorReports).values(report).catch(notStored);
    },
    sample,
    stop() {
      clearInterval(timer);
      return storing;
    },
  };
}
