import { or, sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import type { Database, Db } from "./database/database.ts";
import type { Log } from "./log.ts";

export interface Jobs {
  /** Returns the function that adds a job. A job that throws is retried, each time later. */
  queue<Data extends object>(
    name: string,
    run: (data: Data) => Promise<void>,
  ): Promise<(data: Data) => Promise<void>>;
  /** Runs in one process at each time of `cron`, in UTC. */
  schedule(name: string, cron: string, run: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** Removes the jobs, waiting or done, whose data has one of these sets of values. */
export async function forgetJobs(db: Db, about: object[]): Promise<void> {
  const isAbout = or(...about.map((values) => sql`data @> ${JSON.stringify(values)}::text::jsonb`));
  await db.execute(sql`delete from pgboss.job where ${isAbout}`);
  await db.execute(sql`delete from pgboss.archive where ${isAbout}`);
}

/**
 * pg-boss does not wait for the statement that completes or fails a job, so an error there would
 * end the process. A job whose end is not stored expires, and is tried again.
 */
function guardJobEnds(database: Database, log: Log) {
  const underWay = new Set<Promise<unknown>>();
  function executeSql(text: string, values?: unknown[]) {
    const namesJobIds = values?.length === 3 && Array.isArray(values[1]);
    if (!namesJobIds) return database.execute(text, values);
    const ending = database
      .execute(text, values)
      .catch((error: unknown) => {
        log.error({ error }, "A job's end was not stored");
        return { rows: [{ count: 0 }] };
      })
      .finally(() => underWay.delete(ending));
    underWay.add(ending);
    return ending;
  }
  return { db: { executeSql }, untilStored: () => Promise.all(underWay) };
}

export async function startJobs(database: Database, log: Log): Promise<Jobs> {
  const { db, untilStored } = guardJobEnds(database, log);
  const boss = new PgBoss({ db });
  boss.on("error", (error) => log.error({ error }, "The job queue failed"));
  await boss.start();

  /** Two processes that each make a queue at the same moment would deadlock. */
  function createQueue(name: string): Promise<void> {
    const create = () =>
      boss.createQueue(name, { name, retryLimit: 8, retryDelay: 15, retryBackoff: true });
    if (database.engine === "pglite") return create();
    return database.db.transaction(async (holder) => {
      await holder.execute(sql`select pg_advisory_xact_lock(hashtext('dagbok queues'))`);
      await create();
    });
  }

  async function work<Data>(name: string, run: (data: Data) => Promise<void>): Promise<string> {
    await createQueue(name);
    const worker: Promise<string> = boss.work<Data>(name, { batchSize: 1 }, async ([job]) => {
      if (!job) return;
      // Left to itself the worker rests two seconds after each job, however many are waiting.
      boss.notifyWorker(await worker);
      try {
        await run(job.data);
      } catch (error) {
        log.error({ error, job: name }, "A job failed");
        // The queue stores what is thrown, and the original may quote a member's text.
        throw new Error("The job failed. The log has its place.");
      }
    });
    return worker;
  }

  return {
    async queue(name, run) {
      const worker = await work(name, run);
      return async (data) => {
        await boss.send(name, data);
        boss.notifyWorker(worker);
      };
    },
    async schedule(name, cron, run) {
      await work(name, run);
      await boss.schedule(name, cron);
    },
    async stop() {
      await boss.stop({ graceful: true, wait: true, timeout: 10_000 });
      await untilStored();
    },
  };
}
