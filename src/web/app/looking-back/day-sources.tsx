import { createContext, type ReactNode, use, useMemo } from "react";
import { occurrencesBetween } from "#core/calendar/occurrences.ts";
import type { Series } from "#core/calendar/series.ts";
import { wallOf } from "#core/calendar/wall.ts";
import { wallsOfDays } from "#core/looking-back/day-events.ts";
import { type DayLog, dayLogsOf, type Part, type Sources } from "#core/looking-back/day-log.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { nowAt } from "#core/time/now.ts";
import { useExpand } from "#web/features/calendar/use-expand.ts";
import { type PageFlag, useHiddenPages } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { patience } from "#web/store/pace.ts";
import { readDated, readUndated } from "#web/store/read-days.ts";
import { joinSeries, readLasting, readNear } from "#web/store/read-events.ts";
import { useLive } from "#web/store/use-live.ts";

export const PAGE_OF_PART: Record<Part, PageFlag> = {
  tasks: "todoLists",
  events: "calendar",
  meals: "foodDiary",
  workouts: "exerciseDiary",
};

interface Shared extends Pick<Sources, "tasks" | "ticks"> {
  parts: Part[];
  lasting: Series[];
}

const SharedContext = createContext<Shared | undefined>(undefined);

/** Reads what all the days of a screen share. What a hidden page holds is never read. */
export function DaySources({ wanted, children }: { wanted: readonly Part[]; children: ReactNode }) {
  const { db } = useMember().account;
  const hidden = useHiddenPages();
  const shared = useLive(async (): Promise<Shared> => {
    const parts = wanted.filter((part) => !hidden.includes(PAGE_OF_PART[part]));
    const [undated, lasting] = await Promise.all([
      parts.includes("tasks") ? readUndated(db) : { tasks: [], ticks: [] },
      parts.includes("events") ? readLasting(db) : [],
    ]);
    return { ...undated, parts, lasting };
  }, [db, wanted, hidden]);
  return <SharedContext value={shared}>{children}</SharedContext>;
}

export interface Days {
  range: DayRange;
  logs: DayLog[];
  parts: Part[];
  lacksEvents: boolean;
}

/** Undefined until these very days have been read. */
export function useDays({ from, to }: DayRange): Days | undefined {
  const { account, settings, today } = useMember();
  const { db } = account;
  const shared = use(SharedContext);
  const expand = useExpand(shared?.lasting, wallOf(from));

  const read = useLive(async () => {
    if (!shared) return undefined;
    // Not renewed each minute, which would work years of days out again under the reader.
    const now = nowAt(Date.now(), settings);
    const range = { from, to };
    const walls = wallsOfDays(range, now.dayStartsAt);
    const [dated, near] = await Promise.all([
      readDated(db, range, shared.parts),
      shared.parts.includes("events") ? readNear(db, walls) : [],
    ]);
    return { shared, now, range, walls, dated, near };
  }, [db, shared, from, to, settings, today]);

  const days = useMemo(() => {
    if (!read || !expand) return undefined;
    const { now, range, walls, dated, near } = read;
    const { parts, tasks, ticks, lasting } = read.shared;
    const options = { zone: now.zone, expand, shouldStop: patience() };
    const { occurrences, leftOut } = occurrencesBetween(joinSeries(near, lasting), walls, options);
    const sources = {
      ...dated,
      occurrences,
      tasks: [...tasks, ...dated.tasks],
      ticks: [...ticks, ...dated.ticks],
    };
    return { range, parts, logs: dayLogsOf(sources, range, now), lacksEvents: leftOut.length > 0 };
  }, [read, expand]);
  return days?.range.from === from && days.range.to === to ? days : undefined;
}
