import { addDays, type Day } from "#core/time/day.ts";
import { MINUTES_IN_DAY, minuteOf, type Now } from "#core/time/now.ts";
import { firstFrom, type Repeat } from "#core/todos/repeat.ts";
import { anyOf, type Line, TAKEN } from "./line.ts";
import { nextDateInMonth, takeDay, takeDayAfter, UNTIL } from "./read-day.ts";
import { takeDelay, takeLength } from "./read-length.ts";
import { type NamedRepeat, takeRepeat } from "./read-repeat.ts";
import { settleTime, takeCertainTime, takeLikelyTime, takePartOfDay, toTime } from "./read-time.ts";

/** All that a line says of when. Days are the member's own, which may end after midnight. */
export interface Schedule {
  day?: Day | undefined;
  lastDay?: Day | undefined;
  time?: string | undefined;
  minutes?: number | undefined;
  deadline?: Day | undefined;
  repeat?: Repeat | undefined;
  /** "14:00-15:00", which is how an appointment is written. */
  hasEnd?: boolean;
  /** The line names no day, so it is the first on which its time comes. */
  isDayImplied?: boolean;
}

const BY = anyOf(
  "due_by due_on due by before for deadline fyrir í_síðasta_lagi eigi_síðar_en skiladagur frestur_til",
);
const STARTING = anyOf("starting(?:_from)? from frá_og_með frá");
const EVENING = anyOf(
  `dinner supper drinks party movie cinema concert gig pub bed kvöldmat.* matarboð bíó tónleika.* partý leikhús hátta (?<=^|að_)sofa(?=_${TAKEN})`,
);
const MORNING = anyOf("breakfast wake get_up sunrise morgunmat[a-z]* vakna vekja á_fætur");

function startOf({ date, half, ...rule }: NamedRepeat, from: Day): Repeat {
  const start = (date && nextDateInMonth(date, from)) || from;
  // Every other Tuesday counts from the first Tuesday, and not from this week.
  return { ...rule, start: firstFrom({ ...rule, every: 1, start }, start) };
}

export function takeSchedule(line: Line, now: Now, looksBack = false): Schedule {
  const viewpoint = { today: now.date, looksBack };
  const repeat = takeRepeat(line);
  const certainTime = takeCertainTime(line);
  const delay = looksBack ? undefined : takeDelay(line);
  const length = takeLength(line);
  const deadline = looksBack ? undefined : takeDayAfter(BY, line, viewpoint)?.day;
  const hasStart = repeat !== undefined || line.has(`${STARTING} .+ ${UNTIL}`);
  const named =
    (hasStart ? takeDayAfter(STARTING, line, viewpoint) : undefined) ?? takeDay(line, viewpoint);
  const last =
    named && takeDayAfter(`(?<=${TAKEN} )${UNTIL}`, line, { today: named.day, looksBack: false });
  const part = takePartOfDay(line);
  const said = certainTime ?? takeLikelyTime(line);
  const half =
    part ??
    takePartOfDay(line) ??
    named?.half ??
    repeat?.half ??
    (line.has(EVENING) ? "pm" : line.has(MORNING) ? "am" : undefined);

  const settled = said && settleTime(said, half);
  const time = settled?.time ?? (delay ? toTime(minuteOf(now.time, "00:00") + delay) : undefined);
  const isOver =
    delay && !said
      ? now.minute + delay >= MINUTES_IN_DAY
      : time !== undefined && minuteOf(time, now.dayStartsAt) < now.minute;
  const isNextWeek = named?.mayMove && named.day === now.date && (!time || isOver) && !last;
  const day = named
    ? addDays(named.day, isNextWeek ? 7 : 0)
    : time && !deadline
      ? addDays(now.date, isOver && !looksBack ? 1 : 0)
      : undefined;
  return {
    time,
    deadline,
    minutes: settled?.minutes ?? length,
    lastDay: last?.day ?? named?.lastDay,
    isDayImplied: !(named ?? deadline ?? repeat),
    hasEnd: said?.end !== undefined,
    ...(repeat ? { repeat: startOf(repeat, day ?? now.date) } : { day }),
  };
}
