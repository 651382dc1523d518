import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { ceilingOf } from "./ceiling-of.ts";
import { ChartFrame, type ChartProps } from "./chart-frame.tsx";

interface Props extends ChartProps {
  shape: "bars" | "line";
  /** Each point's share of the width, where they are not evenly spaced. */
  positions?: number[];
}

export function TimeChart({ shape, positions, ...chart }: Props) {
  const { format } = useTexts();
  const { points, write = format.number } = chart;
  const [pointedAt, setPointedAt] = useState<number>();
  const ceiling = ceilingOf(points.map(({ value }) => value));
  const marks = points.map((point, index) => ({
    ...point,
    x: 100 * (positions?.[index] ?? (index + 0.5) / points.length),
    y: 100 - (100 * point.value) / ceiling,
  }));
  const width = Math.min(8, 70 / points.length);
  const distanceOf = (x: number) => Math.abs(x - (pointedAt ?? 100));
  const [chosen] = marks.toSorted((one, other) => distanceOf(one.x) - distanceOf(other.x));

  return (
    <ChartFrame {...chart}>
      <div className="grid h-75 grid-cols-[auto_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto] gap-2">
        <p className="col-span-2 text-right text-sm">
          {chosen?.label} <b className="ml-1 text-ink">{write(chosen?.value ?? 0)}</b>
        </p>
        <div className="-my-2 flex flex-col justify-between text-right">
          {[ceiling, ceiling / 2, 0].map((value) => (
            <span key={value}>{write(value)}</span>
          ))}
        </div>
        <svg
          aria-hidden
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          onPointerMove={({ clientX, currentTarget }) => {
            const box = currentTarget.getBoundingClientRect();
            setPointedAt((100 * (clientX - box.left)) / box.width);
          }}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointedAt(undefined)}
          className="size-full touch-pan-y touch-pinch-zoom overflow-visible fill-none **:[vector-effect:non-scaling-stroke]"
        >
          <path d="M0 0h100M0 50h100M0 100h100" className="stroke-line" />
          <path d={`M${chosen?.x ?? 0} 0v100`} strokeDasharray="3 4" className="stroke-edge" />
          {shape === "bars" ? (
            <path
              d={marks.map(({ x, y }) => `M${x - width / 2} ${y}h${width}V100h${-width}z`).join("")}
              className="fill-accent"
            />
          ) : (
            <g strokeLinejoin="round" strokeLinecap="round" className="stroke-accent">
              <polyline points={marks.map(({ x, y }) => `${x},${y}`).join(" ")} strokeWidth={2} />
              <path d={`M${chosen?.x ?? 0} ${chosen?.y ?? 0}h0`} strokeWidth={9} />
            </g>
          )}
        </svg>
        <div className="col-start-2 flex justify-between gap-4">
          <span>{points[0]?.label}</span>
          <span className="text-right">{points.length > 1 && points.at(-1)?.label}</span>
        </div>
      </div>
    </ChartFrame>
  );
}
