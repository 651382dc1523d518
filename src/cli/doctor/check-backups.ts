import { withDatabase } from "#cli/with-database.ts";
import { DAY_MS, HOUR_MS } from "#core/time/durations.ts";
import { listDailyBackups } from "#server/backup/daily-backup.ts";
import { readBackupState } from "#server/backup/history.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import type { Config } from "#server/platform/config.ts";
import { type Finding, failed, ok, warning } from "./finding.ts";

async function checkDaily(config: Config): Promise<Finding> {
  const [newest] = await listDailyBackups(config);
  if (!newest) return warning("There is no daily backup yet. A running server makes them.");

  const { createdAt } = await verifyBackup(newest);
  const days = Math.floor((Date.now() - Date.parse(createdAt)) / DAY_MS);
  return days < 2 ? ok(`${newest} is whole.`) : warning(`The newest is ${days} days old.`);
}

/** The files may be on another machine, so the database's own record of them is asked. */
async function checkRecorded(config: Config): Promise<Finding> {
  const { wholeAt, hasFailed, isOverdue } = await withDatabase(config, ({ db }) =>
    readBackupState(db, config, Date.now()),
  );
  const hours = wholeAt && Math.floor((Date.now() - wholeAt) / HOUR_MS);
  const age =
    hours === undefined
      ? '"dagbok backup" has made none of this database.'
      : `The last whole one is ${hours} hours old.`;
  if (hasFailed || isOverdue)
    return failed(`${hasFailed ? "The last try failed" : "One is overdue"}. ${age}`);
  return hours === undefined || hours >= (config.BACKUP_EVERY_HOURS || 24) * 2
    ? warning(age)
    : ok(age);
}

export const checkBackups = async (config: Config) => [
  await (config.DATABASE_URL ? checkRecorded : checkDaily)(config),
];
