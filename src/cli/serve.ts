import { setFlagsFromString } from "node:v8";
import { readConfig } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/open-database.ts";
import { createLog } from "#server/platform/log.ts";
import { startServer } from "#server/start-server.ts";
import { stopSignal } from "./stop-signal.ts";

export async function serve(): Promise<void> {
  // Where memory is plentiful, V8 lets the heap grow fourfold between collections. This is twofold.
  setFlagsFromString("--heap-growing-percent=100");
  const config = readConfig(process.env);
  const log = createLog(config);
  const database = await openDatabase(config, log);
  try {
    const server = await startServer({ config, database, log });
    const stopped = stopSignal();
    process.stdout.write(`Dagbók is running at ${server.services.origin}\n`);
    await stopped;
    await server.stop();
  } finally {
    await database.close();
  }
}
