import { type Failure, retryFailure } from "#core/admin/figures.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { usePost } from "./calls.ts";
import { Nothing } from "./loaded.tsx";
import { Id, Table } from "./table.tsx";
import { useAction } from "./use-action.ts";
import { useWords } from "./use-words.ts";

export function FailuresCard({ failures }: { failures: Failure[] }) {
  const { t, format, moment } = useWords();
  const post = usePost();
  const { act } = useAction();
  const title = t("admin.health.failures");
  return (
    <Card title={title}>
      {failures.length === 0 ? (
        <Nothing>{t("admin.health.noFailures")}</Nothing>
      ) : (
        <Table
          label={title}
          rows={failures}
          keyOf={({ id }) => id}
          columns={[
            [t("admin.codes.type"), ({ kind }) => t(`admin.health.kinds.${kind}`)],
            [
              t("admin.users.name"),
              ({ name, problem, id }) => (
                <>
                  {problem ? `${name}: ${problem}` : name}
                  <Id>{id}</Id>
                </>
              ),
            ],
            [t("admin.health.attempts"), ({ attempts }) => format.number(attempts)],
            [t("admin.users.created"), ({ since }) => moment(since)],
          ]}
          actions={({ kind, id }) => (
            <Button
              look="quiet"
              onClick={() =>
                act({
                  run: () => post(retryFailure, { kind, id }),
                  done: t("admin.health.retried"),
                  failed: t("admin.failed"),
                })
              }
            >
              {t("admin.health.retry")}
            </Button>
          )}
        />
      )}
    </Card>
  );
}
