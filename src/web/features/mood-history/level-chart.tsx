import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { type PointerEvent, useMemo, useState } from "react";
import { SCALE_MOODS } from "#core/journal/mood.ts";
import {
  averageOf,
  levelOverTime,
  nearestMood,
  type Reading,
  stepFor,
} from "#core/journal/mood-history.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays, daysBetween } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { MOOD_ICONS, MoodBadge } from "#web/ui/mood-icon.tsx";
import { describeAverage } from "./describe-average.ts";

/** In percent from the top. Each level sits in the middle of its fifth. */
const heightOf = (level: number) => 110 - level * 20;

interface Props {
  readings: Reading[];
  range: DayRange;
  note?: string;
}

/**
 * The points are too close to be links on a phone. A tap or the arrow keys choose the nearest,
 * and the row below names it and leads to its entries.
 */
export function LevelChart({ readings, range, note }: Props) {
  const texts = useTexts();
  const { t, format } = texts;
  const { weekStart } = useMember().settings;
  const span = daysBetween(range.from, range.to);

  const points = useMemo(
    () =>
      levelOverTime(readings, range, weekStart).map((point) => {
        const middle =
          (daysBetween(range.from, point.from) + daysBetween(range.from, point.to)) / 2;
        return { ...point, x: ((middle + 0.5) / (span + 1)) * 100, y: heightOf(point.level) };
      }),
    [readings, range, weekStart, span],
  );
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const index = Math.min(chosen, points.length - 1);
  const point = points[index];
  if (!point) return null;

  function chooseNearest({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = points.map(({ x }) => Math.abs(left + (x / 100) * width - clientX));
    setChosen(distances.indexOf(Math.min(...distances)));
  }

  const dates = format.range(point.from, point.to);
  const ticks = new Set([range.from, addDays(range.from, Math.round(span / 2)), range.to]);
  const average = format.number(averageOf(readings)?.level ?? 0);
  return (
    <Card
      title={t("history.overTime")}
      aside={
        <p className="text-sm text-soft">{t(`history.steps.${stepFor(range)}`, { average })}</p>
      }
    >
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1">
        <div className="flex flex-col-reverse justify-around text-soft">
          {SCALE_MOODS.map((mood) => {
            const Icon = MOOD_ICONS[mood];
            return <Icon key={mood} size={18} />;
          })}
        </div>
        <div
          onPointerDown={chooseNearest}
          onPointerMove={(event) => event.buttons > 0 && chooseNearest(event)}
          className="relative h-52 cursor-pointer touch-pan-y touch-pinch-zoom rounded outline-offset-2 outline-accent select-none has-focus-visible:outline-2"
        >
          <svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full fill-none **:[vector-effect:non-scaling-stroke]"
          >
            <path d="M0 10h100M0 30h100M0 50h100M0 70h100M0 90h100" className="stroke-line" />
            <path
              d={`M${point.x} 0v100`}
              strokeDasharray="3 4"
              className="stroke-edge print:hidden"
            />
            <polyline
              points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
              strokeWidth={2}
              strokeLinejoin="round"
              className="stroke-accent"
            />
          </svg>
          <svg aria-hidden className="absolute size-full overflow-visible fill-accent">
            {points.map(({ from, x, y }) => (
              <circle key={from} cx={`${x}%`} cy={`${y}%`} r={from === point.from ? 6 : 3} />
            ))}
          </svg>
          <input
            type="range"
            aria-label={t("history.overTime")}
            aria-valuetext={`${dates}: ${describeAverage(texts, point)}`}
            max={points.length - 1}
            value={index}
            onChange={({ target }) => setChosen(target.valueAsNumber)}
            className="pointer-events-none absolute size-full opacity-0"
          />
        </div>
        <div aria-hidden className="col-start-2 flex justify-between text-xs text-soft">
          {[...ticks].map((day) => (
            <span key={day}>{format.date(day, { width: "short", year: span > 300 })}</span>
          ))}
        </div>
      </div>
      {note && <p className="mt-2 text-sm text-soft">{note}</p>}
      <Link
        to="/journal"
        search={{ from: point.from, to: point.to }}
        className="mt-3 flex items-center gap-3 rounded-control bg-page p-3 hover:bg-tint print:hidden"
      >
        <MoodBadge mood={nearestMood(point.level)} />
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{dates}</span>
          <span className="text-sm text-soft">{describeAverage(texts, point)}</span>
        </span>
        <ChevronRight size={20} className="text-soft" />
      </Link>
    </Card>
  );
}
