import { type AuditRow, listAudit } from "#core/admin/users.ts";
import { Badge } from "#web/ui/badge.tsx";
import { PagedTable } from "./paged-table.tsx";
import { Id, Long, Unbroken } from "./table.tsx";
import { useWords } from "./use-words.ts";

export function AuditTab() {
  const { t, moment } = useWords();
  const adminOf = ({ isCommand, adminEmail }: AuditRow) =>
    adminEmail ?? t(isCommand ? "admin.audit.command" : "admin.deletedUser");
  return (
    <PagedTable
      label={t("admin.tabs.audit")}
      source={listAudit}
      table="audit"
      searchHint={t("admin.audit.search")}
      empty={t("admin.audit.none")}
      failed={t("admin.fetchFailed")}
      keyOf={({ id }) => id}
      columns={[
        [t("admin.date"), ({ at }) => <Unbroken>{moment(at)}</Unbroken>],
        [t("admin.roles.names.admin"), (row) => <Long>{adminOf(row)}</Long>],
        [
          t("admin.audit.action"),
          ({ action, detail }) => (
            <>
              {action}
              <Id>{detail}</Id>
            </>
          ),
        ],
        [
          t("admin.user"),
          ({ isAboutUser, userEmail }) => (
            <Long>{isAboutUser ? (userEmail ?? t("admin.deletedUser")) : "–"}</Long>
          ),
        ],
        [
          t("admin.audit.outcome"),
          ({ outcome }) =>
            outcome === "done" ? (
              <Badge tone="good">{t("common.done")}</Badge>
            ) : (
              <>
                <Badge tone="warm">
                  {t(outcome === "started" ? "admin.audit.unfinished" : "admin.audit.notDone")}
                </Badge>
                <Id>{outcome}</Id>
              </>
            ),
        ],
      ]}
    />
  );
}
