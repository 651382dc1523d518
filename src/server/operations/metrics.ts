import type { Context } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { FAILURE_KINDS } from "#core/admin/figures.ts";
import { totalOf } from "#core/admin/timeframe.ts";
import { readBackupState } from "#server/backup/history.ts";
import type { TracedRequest } from "#server/platform/http/trace-requests.ts";
import type { Services } from "#server/platform/services.ts";
import { countFailures } from "./count-failures.ts";

/** Undefined without a token, and then nothing is measured for it. */
export function openMetrics({ config, db, now }: Services) {
  if (!config.METRICS_TOKEN) return undefined;
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: "dagbok_request_seconds",
    help: "Time until an API request's answer begins",
    labelNames: ["route", "status"],
    registers,
  });
  const failing = new Gauge({
    name: "dagbok_failing",
    help: "Work that has failed at least three times",
    labelNames: ["kind"],
    registers,
  });
  const backedUp = new Gauge({
    name: "dagbok_last_backup_seconds",
    help: "When the last whole backup ended, or 0",
    registers,
  });
  const databaseUp = new Gauge({
    name: "dagbok_database_up",
    help: "Whether the database answered this scrape",
    registers,
  });

  async function askDatabase(): Promise<void> {
    const failures = await countFailures(db);
    for (const kind of FAILURE_KINDS)
      failing.set({ kind }, totalOf(failures.filter((each) => each.kind === kind)));
    backedUp.set(((await readBackupState(db, config, now())).wholeAt ?? 0) / 1000);
  }

  return {
    count: ({ route, status, ms }: TracedRequest) => requests.observe({ route, status }, ms / 1000),
    guard: bearerAuth({ token: config.METRICS_TOKEN }),
    async serve(context: Context) {
      databaseUp.set(
        await askDatabase().then(
          () => 1,
          () => 0,
        ),
      );
      return context.body(await register.metrics(), 200, {
        "Content-Type": register.contentType,
        "Cache-Control": "no-store",
      });
    },
  };
}
