import { type SQL, sql } from "drizzle-orm";
import { AUDIT_TEXTS } from "#core/admin/audit-actions.ts";
import { readTranslations } from "#server/content/translations.ts";
import type { Db } from "#server/platform/database/database.ts";

/** The audit log's rows whose action is shown in words that hold the search, in either language. */
export async function actionsNamed(db: Db, search: string): Promise<SQL> {
  const holdsSearch = (text: string) => text.toLowerCase().includes(search.toLowerCase());
  const names = (await readTranslations(db))
    .filter(
      ({ key, shown }) => key.startsWith(AUDIT_TEXTS) && Object.values(shown).some(holdsSearch),
    )
    .map(({ key }) => key.slice(AUDIT_TEXTS.length));
  return names.length > 0 ? sql`replace(action, '/', '-') in ${names}` : sql`false`;
}
