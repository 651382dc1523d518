import { and, desc, eq, getTableColumns, gt, inArray, ne, type SQL, sql } from "drizzle-orm";
import { MAX_DEVICES, type PushDevice, type Registration } from "#core/reminders/protocol.ts";
import type { Caller } from "#server/accounts/caller.ts";
import { sessions } from "#server/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { namesOfBrowser } from "#server/platform/http/browser-names.ts";
import type { Services } from "#server/platform/services.ts";
import type { PushAnswer } from "./push-client.ts";
import { type DeviceRow, lastPushes, pushDevices } from "./tables.ts";
import { wakeJob } from "./wake.ts";

/** Those that were opened longest ago make room. */
async function dropSurplus(transaction: Db, userId: string): Promise<void> {
  const surplus = transaction
    .select({ id: pushDevices.id })
    .from(pushDevices)
    .where(and(eq(pushDevices.userId, userId), eq(pushDevices.isRemoved, false)))
    .orderBy(desc(pushDevices.seenAt))
    .offset(MAX_DEVICES);
  await transaction.delete(pushDevices).where(inArray(pushDevices.id, surplus));
}

/** A session has one device, which keeps its id when the browser gets a new subscription. */
export function registerDevice(
  { db, now }: Services,
  { userId, sessionId }: Caller,
  { subscription, isAsked, ...choices }: Registration,
  userAgent: string | undefined,
): Promise<"new" | "known" | "removed"> {
  const { endpoint, keys } = subscription;
  const seenAt = new Date(now());
  return db.transaction(async (transaction) => {
    await wakeJob(transaction, userId, now());
    // The same browser under an earlier session, which may have been another member's.
    const earlier = await transaction
      .delete(pushDevices)
      .where(
        and(
          eq(pushDevices.endpoint, endpoint),
          eq(pushDevices.auth, keys.auth),
          ne(pushDevices.sessionId, sessionId),
        ),
      )
      .returning();
    const [stored] = await transaction
      .select()
      .from(pushDevices)
      .where(eq(pushDevices.sessionId, sessionId));
    if (stored?.isRemoved && !isAsked) return "removed";

    const values = { endpoint, ...keys, ...choices, ...namesOfBrowser(userAgent), seenAt };
    const isFresh = stored?.isRemoved || stored?.endpoint !== endpoint;
    const { hiddenPages } = choices;
    const showsMore =
      hiddenPages && stored?.hiddenPages.some((page) => !hiddenPages.includes(page));
    const renewed = {
      ...(isFresh && { isRefused: false, pausedUntil: null }),
      ...((stored?.isRemoved || showsMore) && { isRemoved: false, addedAt: seenAt }),
    };
    await transaction
      .insert(pushDevices)
      .values({ ...values, userId, sessionId, addedAt: seenAt })
      .onConflictDoUpdate({ target: pushDevices.sessionId, set: { ...values, ...renewed } });
    await dropSurplus(transaction, userId);
    return stored || earlier.length > 0 ? "known" : "new";
  });
}

/** Sessions end by the real time, which is the database's. */
export function readDevices(db: Db, whose: SQL): Promise<DeviceRow[]> {
  return db
    .select(getTableColumns(pushDevices))
    .from(pushDevices)
    .innerJoin(sessions, eq(sessions.id, pushDevices.sessionId))
    .where(and(whose, eq(pushDevices.isRemoved, false), gt(sessions.expiresAt, sql`now()`)))
    .orderBy(pushDevices.addedAt, pushDevices.id);
}

export async function listDevices(db: Db, { userId, sessionId }: Caller): Promise<PushDevice[]> {
  const devices = await readDevices(db, eq(pushDevices.userId, userId));
  return devices.map(({ id, browser, system, seenAt, isRefused, ...device }) => ({
    id,
    browser,
    system,
    seenAt: seenAt.getTime(),
    isThis: device.sessionId === sessionId,
    isRefused,
  }));
}

export async function removeDevice(db: Db, userId: string, id: string): Promise<void> {
  await db
    .update(pushDevices)
    .set({ isRemoved: true })
    .where(and(eq(pushDevices.userId, userId), eq(pushDevices.id, id)));
}

/** A refusal keeps the subscription, since the fault is more likely ours than the device's. */
export async function noteAnswer(
  { db, log, now }: Services,
  device: DeviceRow,
  { result, status, waitMs }: PushAnswer,
): Promise<void> {
  const isSame = and(eq(pushDevices.id, device.id), eq(pushDevices.endpoint, device.endpoint));
  const set = (values: Partial<DeviceRow>) => db.update(pushDevices).set(values).where(isSame);
  await db.execute(sql`
    insert into ${lastPushes} (user_id, at, result, status)
    select id, ${new Date(now())}, ${result}, ${status ?? null} from users where id = ${device.userId} for key share
    on conflict (user_id) do update set at = excluded.at, result = excluded.result, status = excluded.status`);
  if (result === "gone") await db.delete(pushDevices).where(isSame);
  if (result === "sent" && device.isRefused) await set({ isRefused: false });
  if (waitMs) await set({ pausedUntil: new Date(now() + waitMs) });
  if (result === "refused") {
    log.error({ status, host: new URL(device.endpoint).hostname }, "A push service refused a push");
    await set({ isRefused: true });
  }
}
