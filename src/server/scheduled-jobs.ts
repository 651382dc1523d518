import { pruneSessions } from "#server/accounts/devices.ts";
import { expireAnalytics } from "#server/analytics/forget.ts";
import { eraseFiles } from "#server/attachments/erase-files.ts";
import { backUpDaily } from "#server/backup/daily-backup.ts";
import type { FeedPoller } from "#server/feeds/poller.ts";
import { alertOwner } from "#server/operations/alert-owner.ts";
import type { Services } from "#server/platform/services.ts";
import { tidyDatabase } from "#server/platform/upkeep.ts";
import { pruneLedger } from "#server/reminders/ledger.ts";
import { emptyOldTrash, pruneCommitLog } from "#server/sync/empty-trash.ts";

/** Hourly rather than nightly, because a laptop that runs Dagbók is rarely on at night. */
export async function scheduleJobs(services: Services, feeds: FeedPoller): Promise<void> {
  const { jobs, db, now } = services;
  await jobs.schedule("tidy-database", "7 * * * *", () => tidyDatabase(services));
  await jobs.schedule("empty-old-trash", "23 * * * *", async () => {
    await emptyOldTrash(db, now());
    await pruneCommitLog(db, now());
    await pruneLedger(db, now());
    await pruneSessions(db);
    await expireAnalytics(db, now());
    await eraseFiles(services);
  });
  await jobs.schedule("back-up-daily", "41 * * * *", () => backUpDaily(services));
  await jobs.schedule("alert-owner", "*/15 * * * *", () => alertOwner(services));
  // Each feed has its own time, which spreads the work over the quarter of an hour.
  await jobs.schedule("poll-feeds", "* * * * *", feeds.poll);
}
