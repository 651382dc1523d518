import pg from "pg";
import type { Log } from "#server/platform/log.ts";

const RETRY_MS = 1000;

interface Listening {
  connectionString: string;
  channel: string;
  onNotice: (payload: string) => void;
  onGap: () => void;
  log: Log;
}

/** LISTEN on a connection of its own, made again whenever it breaks. Returns how to stop. */
export async function keepListening(options: Listening): Promise<() => Promise<void>> {
  const { connectionString, channel, onNotice, onGap, log } = options;
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  function reconnectLater(): void {
    clearTimeout(retry);
    if (!stopped) retry = setTimeout(() => connect().then(onGap, reconnectLater), RETRY_MS);
  }

  async function connect(): Promise<void> {
    client = new pg.Client({ connectionString, keepAlive: true });
    client.on("error", (error) => log.warn({ error }, "The listening connection broke"));
    client.on("end", reconnectLater);
    client.on("notification", (notice) => onNotice(notice.payload ?? ""));
    await client.connect();
    await client.query(`listen ${pg.escapeIdentifier(channel)}`);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client?.end();
  };
}
