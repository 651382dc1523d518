import { MAX_LEAD_DAYS } from "#core/reminders/leads.ts";
import type { DueReminder } from "#core/reminders/plan.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import type { Member } from "./load-members.ts";
import { type Delivery, type DeviceRow, MAIL_CHANNEL } from "./tables.ts";

/** A delivery that has no outcome after this long was in the hands of a process that died. */
const LEASE_MS = MINUTE_MS;

/** After this many tries a device counts as out of reach, although it is tried further. */
const TRIES_BEFORE_MAIL = 3;
/** So does one whose push service has asked for a longer pause than those tries take. */
const PAUSE_BEFORE_MAIL_MS = 2 * MINUTE_MS;

/** Past the longest lead. A date that the database cannot read would fail the whole turn. */
const LONGEST_LIFE_MS = 2 * MAX_LEAD_DAYS * DAY_MS;

export interface Send {
  delivery: Delivery;
  reminder: DueReminder;
  /** None for mail. */
  device?: DeviceRow;
}

export interface Decision {
  sends: Send[];
  /** The rows to store, and those to remove. */
  written: Delivery[];
  dropped: Delivery[];
}

const keyOf = ({ reminderId, channel }: Delivery) => `${reminderId} ${channel}`;

function isPausedLong({ pausedUntil }: DeviceRow, now: number): boolean {
  return pausedUntil !== null && pausedUntil.getTime() > now + PAUSE_BEFORE_MAIL_MS;
}

function isOutOfReach(last: Delivery | undefined, rank: number): boolean {
  return last?.rank === rank && (last.state === "failed" || last.attempts >= TRIES_BEFORE_MAIL);
}

const isWaiting = ({ retryAt }: Delivery, now: number) =>
  retryAt !== null && retryAt.getTime() <= now;

/** What waited and no longer rings is forgotten, so that it can still go after quiet hours. */
export function leaveUnsent(ledger: readonly Delivery[], now: number): Decision {
  const idle = ledger.filter((delivery) => isWaiting(delivery, now));
  const settled = idle.filter(({ state }) => state !== "pending");
  return {
    sends: [],
    written: settled.map((delivery) => ({ ...delivery, retryAt: null })),
    dropped: idle.filter(({ state }) => state === "pending"),
  };
}

/** What to send now, given what is due and what has gone before. It sends `limit` at the most. */
export function decideDeliveries(
  { viewer, devices, mailSince }: Pick<Member, "viewer" | "devices" | "mailSince">,
  due: readonly DueReminder[],
  ledger: readonly Delivery[],
  { now, limit }: { now: number; limit: number },
): Decision {
  const known = new Map(ledger.map((delivery) => [keyOf(delivery), delivery]));
  const heard = new Map<string, number>();
  for (const { reminderId, rank } of ledger.filter(({ state }) => state === "sent")) {
    heard.set(reminderId, Math.max(rank, heard.get(reminderId) ?? rank));
  }
  const sends: Send[] = [];
  const written = new Map<string, Delivery>();

  function deliver(reminder: DueReminder, rank: number, device?: DeviceRow): void {
    const channel = device?.id ?? MAIL_CHANNEL;
    const last = known.get(`${reminder.id} ${channel}`);
    const isRetry = last?.rank === rank && last.state === "pending" && isWaiting(last, now);
    if (last && last.rank >= rank && !isRetry) return;

    const pausedUntil = device?.pausedUntil?.getTime() ?? now;
    const goes = pausedUntil <= now && sends.length < limit;
    const delivery: Delivery = {
      userId: viewer.id,
      reminderId: reminder.id,
      channel,
      rank,
      state: "pending",
      attempts: (isRetry ? last.attempts : 0) + Number(goes),
      retryAt: new Date(goes ? now + LEASE_MS : Math.max(pausedUntil, now)),
      endsAt: new Date(Math.min(reminder.until, now + LONGEST_LIFE_MS)),
    };
    written.set(keyOf(delivery), delivery);
    if (goes) sends.push({ delivery, reminder, device });
  }

  for (const reminder of due) {
    const { id, ring, page, firstRank } = reminder;
    const showing = devices.filter(({ hiddenPages }) => !hiddenPages.includes(page));
    // A page that every device hides was silenced on purpose, and so brings no mail either.
    if (!ring || (devices.length > 0 && showing.length === 0)) continue;
    // A device that has just been added is spared what rang before, unless that is on its way.
    const isMeantFor = (device: DeviceRow) =>
      device.addedAt.getTime() <= ring.at || known.get(`${id} ${device.id}`)?.state === "pending";
    const targets = showing.filter(isMeantFor);
    for (const device of targets) deliver(reminder, ring.rank, device);

    const isUnheard =
      (heard.get(id) ?? Number.NEGATIVE_INFINITY) < firstRank &&
      targets.every(
        (device) =>
          isPausedLong(device, now) || isOutOfReach(known.get(`${id} ${device.id}`), ring.rank),
      );
    // A mail would come too late for a timer.
    const takesMail = mailSince !== undefined && mailSince <= ring.at && !reminder.subject.isTimer;
    if (isUnheard && takesMail) deliver(reminder, firstRank);
  }

  const rest = leaveUnsent(
    ledger.filter((delivery) => !written.has(keyOf(delivery))),
    now,
  );
  return { sends, written: [...written.values(), ...rest.written], dropped: rest.dropped };
}
