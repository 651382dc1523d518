import { readBackupState } from "#server/backup/history.ts";
import { forgetRateKeys, rateCounter } from "#server/platform/http/rate-limit.ts";
import type { Services } from "#server/platform/services.ts";
import { countFailures } from "./count-failures.ts";

const ONCE_A_DAY = { requests: 1, minutes: 24 * 60 };
const NAMES = {
  job: "The job",
  webhook: "The webhook",
  purchase: "A call to Paddle about the plan",
};

/** Each by a name that stays the same while it lasts. None holds anything of a member's. */
async function findTroubles({ db, config, now }: Services): Promise<Map<string, string>> {
  const failures = await countFailures(db);
  const troubles = new Map(
    failures.map(({ kind, name, count }) => [
      `${kind} ${name}`,
      `${NAMES[kind]} ${name} keeps failing (${count}).`,
    ]),
  );
  const { hasFailed, isOverdue, wholeAt } = await readBackupState(db, config, now());
  const last = wholeAt
    ? `The last whole one is from ${new Date(wholeAt).toISOString()}.`
    : "There is no whole one.";
  if (hasFailed || isOverdue)
    troubles.set(
      "backup",
      `${hasFailed ? "The last backup failed" : "A backup is overdue"}. ${last}`,
    );
  return troubles;
}

/** Sent at once and not through the queue, which may be what is failing. */
export async function alertOwner(services: Services): Promise<void> {
  const { config, origin, log, sendMailNow } = services;
  const countMention = rateCounter(services, "alert-owner", ONCE_A_DAY);
  const news = [];
  for (const [name, text] of await findTroubles(services))
    if ((await countMention(name)) === undefined) news.push(text);
  if (news.length === 0) return;

  log.error({ troubles: news }, "Something needs the operator");
  const to = config.OWNER_EMAIL ?? config.CONTACT_EMAIL;
  const text = [...news, `System health has the details:\n${origin}/admin?tab=health`].join("\n\n");
  if (!to) return;
  await sendMailNow({ to, subject: `Dagbók at ${new URL(origin).host} needs you`, text }).catch(
    async (error: unknown) => {
      // The job is tried again, and must then find these untold.
      await forgetRateKeys(services.db, "alert-owner:");
      throw error;
    },
  );
}
