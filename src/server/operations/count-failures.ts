import { sql } from "drizzle-orm";
import * as z from "zod/mini";
import { FAILURE_KINDS } from "#core/admin/figures.ts";
import { FAILURES } from "#server/admin/failures.ts";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";

/** What fails once or twice has mostly met a passing fault, and mends by itself. */
const LASTING_ATTEMPTS = 3;

export function countFailures(db: Db) {
  return selectRows(
    db,
    z.object({ kind: z.enum(FAILURE_KINDS), name: z.string(), count: z.number() }),
    sql`select kind, name, count(*)::int as count from (${FAILURES}) as failures
        where attempts >= ${LASTING_ATTEMPTS} group by 1, 2 order by 1, 2`,
  );
}
