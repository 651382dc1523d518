import { useTexts } from "#web/i18n/texts.ts";
import { ChartFrame, type ChartProps, type Point } from "./chart-frame.tsx";
import { shortenLabel } from "./shorten-label.ts";

const MOST_BARS = 10;
const PALETTE = ["accent", "event-blue", "event-yellow", "event-purple", "event-red", "edge"];

const sumOf = (points: Point[]) => points.reduce((sum, { value }) => sum + value, 0);
const colorOf = (index: number) => `var(--color-${PALETTE[index]})`;

/** The points come largest first, in both of these. */
export function RankingChart(chart: ChartProps) {
  const { format } = useTexts();
  const most = chart.points[0]?.value ?? 1;
  return (
    <ChartFrame {...chart}>
      <div className="grid h-75 grid-cols-[fit-content(45%)_1fr_auto] content-start items-center gap-x-3 text-sm">
        {chart.points.slice(0, MOST_BARS).map(({ label, value }) => (
          <div key={label} className="contents">
            <span className="truncate leading-7.5">{label}</span>
            <span
              className="h-4 min-w-0.5 rounded-r bg-accent"
              style={{ width: `${(100 * value) / most}%` }}
            />
            <span className="text-right text-ink tabular-nums">{format.number(value)}</span>
          </div>
        ))}
      </div>
    </ChartFrame>
  );
}

export function PieChart(chart: ChartProps) {
  const { t, format } = useTexts();
  const { points } = chart;
  const named = PALETTE.length - 1;
  const rest = { label: t("admin.other"), value: sumOf(points.slice(named)) };
  const slices = points.length > PALETTE.length ? [...points.slice(0, named), rest] : points;
  const labels = slices.map(({ label }) => label);
  const shareBefore = (index: number) => sumOf(slices.slice(0, index)) / sumOf(points);
  const stops = slices.map(
    (_, index) => `${colorOf(index)} ${shareBefore(index)}turn ${shareBefore(index + 1)}turn`,
  );
  return (
    <ChartFrame {...chart}>
      <div className="flex min-h-75 items-center justify-center gap-x-8 gap-y-3 max-sm:flex-col">
        <div
          className="size-36 flex-none rounded-full sm:size-48"
          style={{ background: `conic-gradient(${stops.join()})` }}
        />
        <div className="space-y-1 text-sm">
          {slices.map(({ label, value }, index) => (
            <p key={label} title={label} className="flex items-center gap-2">
              <span
                className="size-3 flex-none rounded-full"
                style={{ background: colorOf(index) }}
              />
              <span className="wrap-anywhere">{shortenLabel(label, labels)}</span>
              <b className="ml-auto pl-2 text-ink">{format.percent(value / sumOf(points))}</b>
            </p>
          ))}
        </div>
      </div>
    </ChartFrame>
  );
}
