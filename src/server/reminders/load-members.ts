import { inArray } from "drizzle-orm";
import { keepsEssentials } from "#core/access/access.ts";
import type { Viewer } from "#core/accounts/viewer.ts";
import { expandRule } from "#core/calendar/expand-rule.ts";
import { groupBy } from "#core/records/group-by.ts";
import type { Sender } from "#core/reminders/notice.ts";
import { choicesIn, type Plan, planReminders, settingsIn } from "#core/reminders/plan.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import { REMINDER_SETTINGS_ID } from "#core/reminders/settings.ts";
import { COMMON_READINGS, SOURCES } from "#core/reminders/sources.ts";
import { toLanguage } from "#core/settings/language.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { loadViewers } from "#server/access/load-viewer.ts";
import { mailMode } from "#server/platform/mail.ts";
import type { Services } from "#server/platform/services.ts";
import { syncAccounts } from "#server/sync/tables.ts";
import { readDevices } from "./devices.ts";
import { readMemberRecords } from "./read-member-records.ts";
import { type DeviceRow, pushDevices } from "./tables.ts";

/** One member's odd repeat rules must not hold up everyone's reminders. */
const PATIENCE_MS = 500;

export interface Member {
  viewer: Viewer;
  zone: string;
  devices: DeviceRow[];
  /** From when mail may stand in for a push, if it may. */
  mailSince: number | undefined;
  records: RecordSet;
  head: number;
}

export function byMember<Row extends { userId: string }>(rows: readonly Row[]) {
  const groups = groupBy(rows, ({ userId }) => userId);
  return (userId: string): Row[] => groups.get(userId) ?? [];
}

const isReminded = ({ access, lapse }: Viewer, now: number) =>
  access !== null || keepsEssentials(lapse, now);

/** Those of these members who have asked to be reached, as things stand at this moment. */
export async function loadMembers(
  services: Pick<Services, "db" | "config" | "now">,
  jobs: readonly { userId: string; zone: string }[],
): Promise<Member[]> {
  const { db, config, now } = services;
  const userIds = jobs.map(({ userId }) => userId);
  const viewers = await loadViewers(services, userIds);
  const devicesOf = byMember(await readDevices(db, inArray(pushDevices.userId, userIds)));
  const commonOf = byMember(
    await readMemberRecords(db, userIds, [{ readings: COMMON_READINGS }], now()),
  );

  const reachable = jobs.flatMap(({ userId, zone }) => {
    const [viewer, devices] = [viewers.get(userId), devicesOf(userId)];
    const common = new RecordSet(commonOf(userId));
    const { emailFallback } = choicesIn(common);
    // An address that is not verified may be a stranger's.
    const takesMail = emailFallback && viewer?.emailVerified && mailMode(config) === "smtp";
    const mailSince = takesMail
      ? common.writtenAt(REMINDER_SETTINGS_ID, ["emailFallback"])
      : undefined;
    // Verifying an address wakes no job, so the job of one who waits for that keeps running.
    return viewer && (emailFallback || devices.length > 0)
      ? { viewer, zone, devices, mailSince }
      : [];
  });

  const ids = reachable.flatMap(({ viewer }) => (isReminded(viewer, now()) ? viewer.id : []));
  const recordsOf = byMember(await readMemberRecords(db, ids, SOURCES, now()));
  // After the records, so that a device which has this head has all of them.
  const headOf = byMember(
    await db.select().from(syncAccounts).where(inArray(syncAccounts.userId, ids)),
  );
  return reachable.map((member) => {
    const { id } = member.viewer;
    const records = new RecordSet([...commonOf(id), ...recordsOf(id)]);
    return { ...member, records, head: headOf(id)[0]?.head ?? 0 };
  });
}

/** After a lapse only what is essential rings, for a while. */
export function planFor({ viewer, zone, records }: Member, now: number): Plan {
  // A subscription can return with nobody opening the app.
  const lookAgainAt = now + 15 * MINUTE_MS;
  if (!isReminded(viewer, now)) return { due: [], nextAt: lookAgainAt };
  const deadline = performance.now() + PATIENCE_MS;
  const shouldStop = () => performance.now() > deadline;
  const plan = planReminders(records, { now, deviceZone: zone, expand: expandRule, shouldStop });
  const nextAt = shouldStop() ? Math.min(plan.nextAt, now + MINUTE_MS) : plan.nextAt;
  if (viewer.access) return { ...plan, nextAt };
  const due = plan.due.filter(({ subject }) => subject.isEssential);
  return { due, nextAt: Math.min(nextAt, lookAgainAt) };
}

export function senderFor({ viewer, zone, records, head }: Member, now: number): Sender {
  return {
    now,
    language: toLanguage(viewer.language),
    settings: settingsIn(records, zone),
    choices: choicesIn(records),
    account: viewer.id,
    head,
  };
}
