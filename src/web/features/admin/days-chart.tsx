import type { Ranking } from "#core/admin/figures.ts";
import { type DayCount, totalOf } from "#core/admin/timeframe.ts";
import { TimeChart } from "./time-chart.tsx";
import { useWords } from "./use-words.ts";

export const toPoints = (ranking: Ranking) =>
  ranking.map(({ name, count }) => ({ label: name, value: count }));

interface Props {
  title: string;
  empty: string;
  shape: "bars" | "line";
  days: DayCount[];
}

/** A period of nothing but zeros shows the empty message. */
export function DaysChart({ days, ...chart }: Props) {
  const { day } = useWords();
  const points =
    totalOf(days) > 0 ? days.map(({ date, count }) => ({ label: day(date), value: count })) : [];
  return <TimeChart {...chart} points={points} />;
}
