import { between, eq, gt, lt, lte, or } from "drizzle-orm";
import { ESSENTIALS_GRACE_MS } from "#core/access/access.ts";
import type { Viewer } from "#core/accounts/viewer.ts";
import { isNews, LAPSE_KINDS, type Lapse, NEWS_MS, WARNING_MS } from "#core/billing/lapse.ts";
import { PLAN_ANCHOR } from "#core/billing/plans.ts";
import { LAPSE_WORDS } from "#core/billing/words.ts";
import { dayOf } from "#core/calendar/wall.ts";
import { zoneNamed } from "#core/calendar/zone.ts";
import { toLanguage } from "#core/settings/language.ts";
import { createFormat } from "#core/text/format.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { loadViewer } from "#server/access/load-viewer.ts";
import type { Services } from "#server/platform/services.ts";
import { type Channels, pushTo } from "#server/reminders/deliver.ts";
import { readDevices } from "#server/reminders/devices.ts";
import { MAIL_CHANNEL, pushDevices, reminderJobs } from "#server/reminders/tables.ts";
import { checkouts, lapseNotices, redemptions, subscriptions } from "./tables.ts";

const RETRY_MS = 10 * MINUTE_MS;
const KEPT_MS = 90 * DAY_MS;
const LINK = `/settings#${PLAN_ANCHOR}`;

type Means = Pick<Channels, "services" | "push">;

/** Everyone who may have news. The viewer then says whether they do. */
async function candidates({ db, now }: Services): Promise<Set<string>> {
  const [from, to] = [new Date(now() - NEWS_MS), new Date(now() + WARNING_MS)];
  const onTrial = await db
    .select({ userId: redemptions.userId })
    .from(redemptions)
    .where(between(redemptions.trialEndsAt, from, to));
  const paying = await db
    .select({ userId: checkouts.userId })
    .from(checkouts)
    .leftJoin(subscriptions, eq(subscriptions.id, checkouts.subscriptionId))
    .where(
      or(
        eq(subscriptions.status, "past_due"),
        lte(subscriptions.scheduledAt, to),
        gt(subscriptions.canceledAt, from),
        gt(subscriptions.pausedAt, from),
        gt(checkouts.reversedAt, from),
      ),
    );
  return new Set([...onTrial, ...paying].flatMap(({ userId }) => userId ?? []));
}

/** Sends unless that is done, or in another process's hands. `send` says whether it is done. */
async function once(
  { db, log, now }: Services,
  notice: Omit<typeof lapseNotices.$inferSelect, "retryAt">,
  send: () => Promise<boolean>,
): Promise<void> {
  const { userId, kind, lapsesAt, channel } = lapseNotices;
  const target = [userId, kind, lapsesAt, channel];
  const retryAt = new Date(now() + RETRY_MS);
  try {
    const claimed = await db
      .insert(lapseNotices)
      .values({ ...notice, retryAt })
      .onConflictDoUpdate({
        target,
        set: { retryAt },
        setWhere: lte(lapseNotices.retryAt, new Date(now())),
      })
      .returning();
    if (claimed.length === 0 || !(await send())) return;
    await db
      .insert(lapseNotices)
      .values(notice)
      .onConflictDoUpdate({ target, set: { retryAt: null } });
  } catch (error) {
    log.error({ error }, "A member could not be told of a lapse");
  }
}

async function tell(means: Means, viewer: Viewer, { kind, at }: Lapse): Promise<void> {
  const { services } = means;
  const { db, origin, sendMailNow } = services;
  const [job] = await db.select().from(reminderJobs).where(eq(reminderJobs.userId, viewer.id));
  const language = toLanguage(viewer.language);
  const [words, zone] = [LAPSE_WORDS[language], zoneNamed(job?.zone ?? "UTC")];
  const date = (time: number) => createFormat(language).date(dayOf(zone.toWall(time)));
  const { title, body } = words[kind]({
    ends: date(at),
    essentials: date(at + ESSENTIALS_GRACE_MS),
  });
  const notice = { userId: viewer.id, kind, lapsesAt: new Date(at) };

  // Not through the mail queue, which would keep the address after the account is erased.
  await once(services, { ...notice, channel: MAIL_CHANNEL }, async () => {
    const text = `${body}\n\n${words.mailEnding()}\n${origin}${LINK}`;
    await sendMailNow({ to: viewer.email, subject: title, text });
    return true;
  });
  // Silent, since it may come at night.
  const push = { title, body, language, link: LINK, sound: false, vibration: false };
  for (const device of await readDevices(db, eq(pushDevices.userId, viewer.id))) {
    await once(services, { ...notice, channel: device.id }, async () => {
      return (await pushTo(means, device, push, NEWS_MS)).result !== "busy";
    });
  }
}

export async function warnOfLapses(means: Means): Promise<void> {
  const { services } = means;
  const { db, now } = services;
  await db.delete(lapseNotices).where(lt(lapseNotices.lapsesAt, new Date(now() - KEPT_MS)));
  for (const userId of await candidates(services)) {
    const viewer = await loadViewer(services, userId);
    const kind = LAPSE_KINDS.find((known) => known === viewer?.lapse?.kind);
    const lapse = kind && viewer?.lapse && { kind, at: viewer.lapse.at };
    if (lapse && isNews(lapse, now())) await tell(means, viewer, lapse);
  }
}
