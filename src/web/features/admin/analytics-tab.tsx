import { readAnalytics } from "#core/admin/figures.ts";
import { CODE_TYPES } from "#core/billing/codes.ts";
import { oneOf } from "#core/records/kind.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Card } from "#web/ui/card.tsx";
import { useRead } from "./calls.ts";
import { DaysChart, toPoints } from "./days-chart.tsx";
import { Loaded } from "./loaded.tsx";
import { PieChart, RankingChart } from "./share-charts.tsx";
import { useTabs } from "./tabs.tsx";
import { TimeframeBar, useTimeframe } from "./timeframe.tsx";

const VIEWS = ["signups", "active", "pages", "errors", "discounts"] as const;

export function AnalyticsTab() {
  const { t } = useTexts();
  const { timeframe } = useTimeframe();
  const read = useRead(readAnalytics, { timeframe });
  const labelOf = (view: (typeof VIEWS)[number]) => t(`admin.analytics.views.${view}`);
  const { chosen, tabs } = useTabs({
    label: t("admin.tabs.analytics"),
    level: "view",
    names: VIEWS,
    labelOf,
  });
  const title = labelOf(chosen);
  const typeName = (name: string) => t(`admin.codes.types.${oneOf(CODE_TYPES, name) ?? "free"}`);
  const [byType, byCode, noCodes] = [
    t("admin.analytics.byType"),
    t("admin.analytics.byCode"),
    t("admin.analytics.noCodes"),
  ];

  return (
    <>
      {tabs}
      <TimeframeBar />
      <Loaded read={read} failed={t("admin.analytics.failed")}>
        {({ signups, activeUsers, pageViews, errors, codeTypes, codes }) =>
          chosen === "discounts" ? (
            <div className="grid gap-4 xl:grid-cols-2">
              <Card title={byType}>
                <PieChart
                  title={byType}
                  points={codeTypes.map(({ name, count }) => ({
                    label: typeName(name),
                    value: count,
                  }))}
                  empty={noCodes}
                />
              </Card>
              <Card title={byCode}>
                <RankingChart title={byCode} points={toPoints(codes)} empty={noCodes} />
              </Card>
            </div>
          ) : (
            <Card title={title}>
              {chosen === "signups" && (
                <DaysChart
                  title={title}
                  shape="bars"
                  days={signups}
                  empty={t("admin.analytics.noSignups")}
                />
              )}
              {chosen === "active" && (
                <DaysChart
                  title={title}
                  shape="line"
                  days={activeUsers}
                  empty={t("admin.analytics.noActive")}
                />
              )}
              {chosen === "pages" && (
                <RankingChart
                  title={title}
                  points={toPoints(pageViews)}
                  empty={t("admin.analytics.noPages")}
                />
              )}
              {chosen === "errors" && (
                <PieChart
                  title={title}
                  points={toPoints(errors)}
                  empty={t("admin.analytics.noErrors")}
                />
              )}
              {chosen === "errors" && (timeframe === "365d" || timeframe === "all") && (
                <p className="text-sm text-soft">{t("admin.analytics.errorsKept")}</p>
              )}
            </Card>
          )
        }
      </Loaded>
    </>
  );
}
