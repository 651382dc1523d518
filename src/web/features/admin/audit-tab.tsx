import { textKeyOf } from "#core/admin/audit-actions.ts";
import { type AuditRow, listAudit } from "#core/admin/users.ts";
import { Badge } from "#web/ui/badge.tsx";
import { PagedTable } from "./paged-table.tsx";
import { Id, Long, Unbroken } from "./table.tsx";
import { reasonOf } from "./use-action.ts";
import { useWords } from "./use-words.ts";

function Action({ action, detail }: AuditRow) {
  const { t } = useWords();
  const key = textKeyOf(action);
  return (
    <>
      {key ? t(key) : action}
      <Id>{detail}</Id>
    </>
  );
}

function Outcome({ outcome }: AuditRow) {
  const { t } = useWords();
  if (outcome === "done") return <Badge tone="good">{t("common.done")}</Badge>;
  if (outcome === "started") return <Badge tone="warm">{t("admin.audit.unfinished")}</Badge>;
  const reason = reasonOf(t, outcome);
  return (
    <>
      <Badge tone="warm">{t("admin.audit.notDone")}</Badge>
      {reason ? <p className="mt-1 text-xs text-soft md:max-w-40">{reason}</p> : <Id>{outcome}</Id>}
    </>
  );
}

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
        [t("admin.audit.action"), (row) => <Action {...row} />],
        [
          t("admin.user"),
          ({ isAboutUser, userEmail }) => (
            <Long>{isAboutUser ? (userEmail ?? t("admin.deletedUser")) : "–"}</Long>
          ),
        ],
        [t("admin.audit.outcome"), (row) => <Outcome {...row} />],
      ]}
    />
  );
}
