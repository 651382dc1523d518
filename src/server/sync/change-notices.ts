import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import type { Context } from "hono";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { Database, Db } from "#server/platform/database/database.ts";
import { CHANGES_CHANNEL } from "./commit.ts";

/** Proxies drop a silent connection. */
const HEARTBEAT_MS = 25_000;
/** The browser then connects again, which checks its session again. */
const STREAM_MS = 15 * MINUTE_MS;
const CLOSE = Symbol("close");
/** Stands in a notice where a commit's token would. */
const NO_COMMIT = "-";
const SIGNED_OUT = "signed-out";

/** Decides what one stream is told. */
export type Follow = (stream: SSEStreamingApi) => {
  onNotice: (token: string) => void;
  onHeartbeat?: () => void;
};

export interface ChangeNotices {
  /** Each event carries the new commit's token, and no content. */
  stream(context: Context, userId: string): Response;
  follow(context: Context, userId: string, start: Follow): Response;
  closeStreams(): void;
}

/** Has the streams that follow a member, in every process, check again who may listen. */
export async function announceAccessChange(db: Db, userId: string): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANGES_CHANNEL}, ${`${userId} ${NO_COMMIT}`})`);
}

/** Has the member's devices ask, which shows the ones that are no longer signed in. */
export async function announceSignOut(db: Db, userId: string): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANGES_CHANNEL}, ${`${userId} ${SIGNED_OUT}`})`);
}

const announceCommits: Follow = (stream) => ({
  async onNotice(token) {
    if (token !== NO_COMMIT) await stream.writeSSE({ data: token });
    // Those that are still signed in connect again.
    if (token === SIGNED_OUT) await stream.close();
  },
});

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

  function follow(context: Context, userId: string, start: Follow): Response {
    context.header("X-Accel-Buffering", "no");
    return streamSSE(context, async (stream) => {
      const close = () => stream.abort();
      const closed = new Promise<void>((resolve) => stream.onAbort(resolve));
      const { onNotice, onHeartbeat } = start(stream);
      const heartbeat = setInterval(() => {
        void stream.write(":\n\n");
        onHeartbeat?.();
      }, HEARTBEAT_MS);
      const expiry = setTimeout(close, STREAM_MS);
      members.on(`changed ${userId}`, onNotice).on(CLOSE, close);

      await stream.write("retry: 2000\n\n");
      await closed;
      members.off(`changed ${userId}`, onNotice).off(CLOSE, close);
      clearInterval(heartbeat);
      clearTimeout(expiry);
    });
  }

  return {
    closeStreams,
    follow,
    stream: (context, userId) => follow(context, userId, announceCommits),
  };
}
