import { readOverview } from "#core/admin/figures.ts";
import { changeOver, meanOf, totalOf } from "#core/admin/timeframe.ts";
import { Card } from "#web/ui/card.tsx";
import { useRead } from "./calls.ts";
import { DaysChart, toPoints } from "./days-chart.tsx";
import { Figures } from "./figures.tsx";
import { Loaded } from "./loaded.tsx";
import { RankingChart } from "./share-charts.tsx";
import { TimeframeBar, useTimeframe } from "./timeframe.tsx";
import { useWords } from "./use-words.ts";

export function OverviewTab() {
  const { t, format, sums } = useWords();
  const read = useRead(readOverview, useTimeframe());
  const signed = (change: number) => (change > 0 ? "+" : "") + format.number(change);
  const [visits, newUsers, active] = [
    t("admin.overview.visits"),
    t("admin.overview.newUsers"),
    t("admin.analytics.views.active"),
  ];
  return (
    <>
      <TimeframeBar />
      <Loaded read={read} failed={t("admin.overview.failed")}>
        {({ signups, pageViews, activeUsers, ...paying }) => (
          <>
            <Figures
              figures={[
                [
                  t("admin.overview.signups"),
                  format.number(totalOf(signups)),
                  t("admin.overview.fromStart", { change: signed(changeOver(signups)) }),
                ],
                [t("admin.overview.pageViews"), format.number(totalOf(pageViews))],
                [t("admin.overview.dailyActive"), format.number(meanOf(activeUsers))],
                [
                  t("admin.overview.growth"),
                  signed(changeOver(signups)),
                  t("admin.overview.growthNote"),
                ],
                [t("admin.overview.trialsStarted"), format.number(paying.trialsStarted)],
                [
                  t("admin.overview.trialsConverted"),
                  format.number(paying.trialsConverted),
                  t("admin.overview.convertedNote"),
                ],
                [
                  t("admin.overview.paying"),
                  format.number(paying.payingMembers),
                  t("admin.overview.rightNow"),
                ],
                [
                  t("admin.overview.monthlyRevenue"),
                  sums(paying.monthlyRevenue),
                  t("admin.overview.withTax"),
                ],
              ]}
            />
            <Card title={visits}>
              <RankingChart
                title={visits}
                points={toPoints(pageViews)}
                empty={t("admin.analytics.noPages")}
              />
            </Card>
            <div className="grid gap-4 md:grid-cols-2">
              <Card title={newUsers}>
                <DaysChart
                  title={newUsers}
                  shape="bars"
                  days={signups}
                  empty={t("admin.overview.noSignups")}
                />
              </Card>
              <Card title={active}>
                <DaysChart
                  title={active}
                  shape="line"
                  days={activeUsers}
                  empty={t("admin.analytics.noActive")}
                />
              </Card>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
