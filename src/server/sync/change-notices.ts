import { EventEmitter } from "node:events";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { Database } from "#server/platform/database/database.ts";
import { CHANGES_CHANNEL } from "./commit.ts";

/** Proxies drop a silent connection. */
const HEARTBEAT_MS = 25_000;
/** The browser then connects again, which checks its session again. */
const STREAM_MS = 15 * MINUTE_MS;
const CLOSE = Symbol("close");

export interface ChangeNotices {
  /** Each event carries the new commit's token, and no content. */
  stream(context: Context, userId: string): Response;
  closeStreams(): void;
}

export async function listenForChanges(database: Database): Promise<ChangeNotices> {
  const members = new EventEmitter().setMaxListeners(0);
  const closeStreams = () => void members.emit(CLOSE);

  // After a gap, closing makes every device connect again, and ask when it does.
  await database.listen(
    CHANGES_CHANNEL,
    (payload) => {
      const [userId, token] = payload.split(" ");
      members.emit(`changed ${userId}`, token);
    },
    closeStreams,
  );

  return {
    closeStreams,
    stream(context, userId) {
      context.header("X-Accel-Buffering", "no");
      return streamSSE(context, async (stream) => {
        const announce = (token: string) => void stream.writeSSE({ data: token });
        const close = () => stream.abort();
        const closed = new Promise<void>((resolve) => stream.onAbort(resolve));
        const heartbeat = setInterval(() => void stream.write(":\n\n"), HEARTBEAT_MS);
        const expiry = setTimeout(close, STREAM_MS);
        members.on(`changed ${userId}`, announce).on(CLOSE, close);

        await stream.write("retry: 2000\n\n");
        await closed;
        members.off(`changed ${userId}`, announce).off(CLOSE, close);
        clearInterval(heartbeat);
        clearTimeout(expiry);
      });
    },
  };
}
