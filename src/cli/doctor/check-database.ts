import { sql } from "drizzle-orm";
import * as z from "zod";
import { databaseState, withDatabase } from "#cli/with-database.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { listAdmins } from "#server/accounts/change-role.ts";
import { users } from "#server/accounts/tables.ts";
import { type Config, isLocalMode } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import { type Finding, failed, ok, warning } from "./finding.ts";

const OLDEST_POSTGRES = 15;

async function checkPostgres(db: Db): Promise<Finding[]> {
  const rows = await selectRows(
    db,
    z.object({ version: z.number(), encoding: z.string(), time: z.number() }),
    sql`select current_setting('server_version_num')::int / 10000 as version,
          current_setting('server_encoding') as encoding,
          extract(epoch from clock_timestamp())::float8 * 1000 as time`,
  );
  return rows.flatMap(({ version, encoding, time }) => {
    const findings: Finding[] = [];
    if (version < OLDEST_POSTGRES) {
      findings.push(
        failed(`This is PostgreSQL ${version}. Dagbók needs ${OLDEST_POSTGRES} or newer.`),
      );
    }
    if (encoding !== "UTF8") findings.push(failed(`Its encoding is ${encoding}, not UTF8.`));
    if (Math.abs(time - Date.now()) > MINUTE_MS) {
      findings.push(warning("Its clock and this machine's are more than a minute apart."));
    }
    return findings;
  });
}

export async function checkDatabase(config: Config): Promise<Finding[]> {
  const state = await databaseState(config);
  if (state === "missing") return [ok("There is none yet. The first start makes it.")];
  if (state === "in-use") return [ok("A running Dagbók is using it, so it was not opened.")];

  return withDatabase(config, async ({ engine, db }) => {
    const name = engine === "pglite" ? "PGlite" : "PostgreSQL";
    const findings = [ok(`${name} answers and is migrated. Accounts: ${await db.$count(users)}.`)];
    if (engine === "postgres") findings.push(...(await checkPostgres(db)));
    if (isLocalMode(config)) return findings;

    if (engine === "pglite") {
      findings.push(warning("PGlite can lose writes in a power cut. Set DATABASE_URL."));
    }
    if ((await listAdmins(db, config)).length === 0) {
      findings.push(
        warning('Nobody is an admin. Verify OWNER_EMAIL, or use "dagbok admin grant".'),
      );
    }
    return findings;
  });
}
