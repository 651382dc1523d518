import { eq } from "drizzle-orm";
import { DAY_MS } from "#core/time/durations.ts";
import { emptyOldTrash } from "#server/sync/empty-trash.ts";
import { records } from "#server/sync/tables.ts";
import { snapshotOf } from "#tests/support/snapshot.ts";
import { ApiError, NetworkError } from "#web/store/api.ts";
import type { Send } from "#web/store/sync/sync-device.ts";
import type { Action } from "./member-actions.ts";
import { SERVER } from "./model.ts";
import { viewOf } from "./versions.ts";
import type { World } from "./world.ts";

/** `meanwhile` is whatever else happens while a reply is on its way. */
export function badLine(world: World, meanwhile: () => Promise<void>): Send {
  const { random, story } = world;
  const largestBatch = random.oneIn(5) ? 1 + random.below(2) : Number.POSITIVE_INFINITY;

  return async (request) => {
    if (random.oneIn(20)) throw new NetworkError("The request was lost");
    if (request.changes.length > largestBatch) throw new ApiError(413, "unknown");
    if (request.changes.length > 0) world.echoes.push(request);

    const reply = await world.serve(request);
    story.push(
      `  ${reply.status} ${"outcomes" in reply ? reply.outcomes.map(({ outcome }) => outcome) : ""}`,
    );
    while (random.oneIn(4)) await meanwhile();
    if (random.oneIn(7)) throw new NetworkError("The reply was lost");
    // A browser sends again by itself when a connection closes, and then gets the second reply.
    return random.oneIn(8) ? world.serve(request) : reply;
  };
}

export const MISHAPS = {
  async goesOfflineOrBack(_world, actor) {
    actor.isOnline = !actor.isOnline;
  },

  async getsClockWrong({ random }, { device, hasRightClock }) {
    if (!hasRightClock) device.skew = (random.below(3) - 1) * 365 * DAY_MS;
  },

  async oldRequestArrives(world) {
    const request = world.random.pick(world.echoes);
    if (request) await world.serve(request);
  },

  async subscriptionLapsesOrResumes(world) {
    world.premium = !world.premium || world.random.oneIn(2);
  },

  /** Counting each record as a large one makes the server answer two to a page. */
  async historyGetsLong({ db, userId }) {
    await db.update(records).set({ bytes: 1_100_000 }).where(eq(records.userId, userId));
  },

  async monthPasses(world) {
    world.clock.advance(31 * DAY_MS);
    const before = await world.serverRecords();
    await emptyOldTrash(world.db, world.clock.now());
    for (const [id, { erased }] of await world.serverRecords()) {
      const seen = viewOf(before.get(id));
      if (!erased || !seen) continue;
      world.modelOf(id).erase(SERVER, seen);
      world.story.push(`  ${id} erased`);
    }
  },

  async serverBacksUp({ db, userId, backups }) {
    backups.push(await snapshotOf(db, userId));
  },

  async serverIsRestored(world) {
    await world.random.pick(world.backups)?.();
    for (const model of world.models.values()) model.serverRestored();
  },
} satisfies Record<string, Action>;
