import {
  ALERT_LIMITS,
  alertsOf,
  METRICS,
  type Metric,
  readHealth,
  type Sample,
} from "#core/admin/figures.ts";
import { Card } from "#web/ui/card.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useRead } from "./calls.ts";
import { FailuresCard } from "./failures-card.tsx";
import { Figures } from "./figures.tsx";
import { Loaded } from "./loaded.tsx";
import { useTabs } from "./tabs.tsx";
import { TimeChart } from "./time-chart.tsx";
import { TimeframeBar, useTimeframe } from "./timeframe.tsx";
import { useWords } from "./use-words.ts";

const UNITS = { cpu: "%", memory: "%", responseMs: " ms", errors: "" };

function useMetrics() {
  const { t, format } = useWords();
  return {
    nameOf: (metric: Metric) => t(`admin.health.metrics.${metric}`),
    write: (metric: Metric, value: number | null) =>
      value === null ? "–" : format.number(value) + UNITS[metric],
  };
}

function Latest({ latest }: { latest: Sample | null }) {
  const { t } = useWords();
  const { nameOf, write } = useMetrics();
  if (!latest) return <Notice tone="warm">{t("admin.health.noMetrics")}</Notice>;
  const alerts = alertsOf(latest);
  return (
    <>
      {alerts.length === 0 && <Notice tone="good">{t("admin.health.noAlerts")}</Notice>}
      {alerts.map((metric) => (
        <Notice key={metric} tone="error">
          {t(`admin.health.alerts.${metric}`, {
            value: write(metric, latest[metric]),
            limit: write(metric, ALERT_LIMITS[metric]),
          })}
        </Notice>
      ))}
      <Figures
        figures={METRICS.map((metric) => [
          nameOf(metric),
          write(metric, latest[metric]),
          t("admin.health.lastMinute"),
        ])}
      />
    </>
  );
}

function History({ samples }: { samples: Sample[] }) {
  const { t, moment } = useWords();
  const { nameOf, write } = useMetrics();
  const { chosen, tabs } = useTabs({
    label: t("admin.tabs.health"),
    level: "view",
    names: METRICS,
    labelOf: nameOf,
  });
  const measured = samples.filter((sample) => sample[chosen] !== null);
  const [first = 0, last = 0] = [measured[0]?.at, measured.at(-1)?.at];
  return (
    <Card className="space-y-3">
      {tabs}
      <TimeChart
        title={nameOf(chosen)}
        shape="line"
        points={measured.map((sample) => ({
          label: moment(sample.at),
          value: sample[chosen] ?? 0,
        }))}
        positions={
          last > first ? measured.map(({ at }) => (at - first) / (last - first)) : undefined
        }
        write={(value) => write(chosen, value)}
        empty={t("admin.health.noData")}
      />
    </Card>
  );
}

export function HealthTab() {
  const { t, format } = useWords();
  const read = useRead(readHealth, useTimeframe());
  const inUnit = (value: number | null, unit: string) =>
    value !== null && `${format.number(value)} ${unit}`;
  return (
    <>
      <TimeframeBar onRefresh={() => showToast({ text: t("admin.health.refreshing") })} />
      <Loaded read={read} failed={t("admin.health.failed")}>
        {({ latest, samples, browsers, failures }) => (
          <>
            <Latest latest={latest} />
            <History samples={samples} />
            <FailuresCard failures={failures} />
            <Card title={t("admin.health.browsers")}>
              <p className="text-soft">{t("admin.health.browsersHelp")}</p>
              <Facts
                rows={[
                  [t("admin.health.reports"), format.number(browsers.reports)],
                  [t("admin.health.metrics.memory"), inUnit(browsers.heapMegabytes, "MB")],
                  [t("admin.health.downlink"), inUnit(browsers.downlinkMegabits, "Mbit/s")],
                  [t("admin.health.roundTrip"), inUnit(browsers.roundTripMs, "ms")],
                ]}
              />
            </Card>
          </>
        )}
      </Loaded>
    </>
  );
}
