import { lt } from "drizzle-orm";
import type { Services } from "./services.ts";
import { rateLimits } from "./tables.ts";

export async function tidyDatabase({ database, db }: Pick<Services, "database" | "db">) {
  await db.delete(rateLimits).where(lt(rateLimits.expire, Date.now()));
  if (database.engine !== "pglite") return;

  // PGlite does neither by itself, and would grow without end.
  await database.execute("VACUUM ANALYZE");
  await database.execute("CHECKPOINT");
}
