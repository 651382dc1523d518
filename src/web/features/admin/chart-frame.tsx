import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Facts } from "#web/ui/facts.tsx";
import { Fold } from "#web/ui/fold.tsx";
import { Nothing } from "./loaded.tsx";

export interface Point {
  label: string;
  value: number;
}

export interface ChartProps {
  title: string;
  points: Point[];
  empty: string;
  /** How a value is written, if it is not a plain number. */
  write?: (value: number) => string;
}

/** Gives a chart its empty message, and its numbers as text. */
export function ChartFrame({
  title,
  points,
  empty,
  write,
  children,
}: ChartProps & { children: ReactNode }) {
  const { t, format } = useTexts();
  if (points.length === 0) return <Nothing>{empty}</Nothing>;
  return (
    <figure aria-label={title}>
      <div aria-hidden className="text-xs text-soft">
        {children}
      </div>
      <Fold title={t("admin.showNumbers")} className="text-sm">
        <Facts rows={points.map(({ label, value }) => [label, (write ?? format.number)(value)])} />
      </Fold>
    </figure>
  );
}
