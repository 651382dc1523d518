import { readRevenue } from "#core/admin/billing.ts";
import { capitalise } from "#core/text/format.ts";
import { Card } from "#web/ui/card.tsx";
import { useRead } from "./calls.ts";
import { CodeForm } from "./code-form.tsx";
import { CodesTable } from "./codes-table.tsx";
import { Figures } from "./figures.tsx";
import { Loaded, Nothing } from "./loaded.tsx";
import { SubscriptionsTable, TransactionsTable } from "./money-tables.tsx";
import { useTabs } from "./tabs.tsx";
import { TimeChart } from "./time-chart.tsx";
import { useWords } from "./use-words.ts";

const VIEWS = ["overview", "subscriptions", "transactions", "discounts"] as const;

function Revenue() {
  const { t, format, sums } = useWords();
  const read = useRead(readRevenue, {});
  const [title, empty] = [t("admin.billing.perMonth"), t("admin.billing.noRevenue")];
  return (
    <Loaded read={read} failed={t("admin.fetchFailed")}>
      {({ revenue, perUser, subscriptions: { all, active, canceled }, months }) => (
        <>
          <Figures
            figures={[
              [t("admin.billing.revenue"), sums(revenue), t("admin.billing.revenueNote")],
              [
                t("admin.billing.subscribers"),
                format.number(active),
                t("admin.billing.canceled", { canceled }),
              ],
              [t("admin.billing.perUser"), sums(perUser), t("admin.timeframes.30d")],
              [
                t("admin.billing.churn"),
                `${format.number(all && (100 * canceled) / all, 1, 1)}%`,
                t("admin.billing.churnNote"),
              ],
            ]}
          />
          {revenue.length === 0 && (
            <Card title={title}>
              <Nothing>{empty}</Nothing>
            </Card>
          )}
          {revenue.map(({ currency }) => (
            <Card key={currency} title={`${title}, ${currency}`}>
              <TimeChart
                title={`${title}, ${currency}`}
                shape="bars"
                empty={empty}
                write={(amount) => format.money(amount, currency)}
                points={months
                  .filter((row) => row.currency === currency)
                  .map(({ month, amount }) => ({
                    label: capitalise(format.month(month)),
                    value: amount,
                  }))}
              />
            </Card>
          ))}
        </>
      )}
    </Loaded>
  );
}

export function BillingTab() {
  const { t } = useWords();
  const { chosen, tabs } = useTabs({
    label: t("admin.tabs.billing"),
    level: "view",
    names: VIEWS,
    labelOf: (view) => t(`admin.billing.views.${view}`),
  });
  return (
    <>
      {tabs}
      {chosen === "overview" && <Revenue />}
      {chosen === "subscriptions" && <SubscriptionsTable />}
      {chosen === "transactions" && <TransactionsTable />}
      {chosen === "discounts" && <CodeForm />}
      {chosen === "discounts" && <CodesTable />}
    </>
  );
}
