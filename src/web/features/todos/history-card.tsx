import { useState } from "react";
import { addDays } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { historyOf } from "#core/todos/history.ts";
import type { Task } from "#core/todos/task.ts";
import { type Occurrence, type Tick, tickEdit } from "#core/todos/tick.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { useTodoWords } from "./use-todo-words.ts";

const PAGE_DAYS = 7;

interface Props {
  task: Task;
  ticks: readonly Tick[];
  now: Now;
}

/** What became of a repeat, day by day. */
export function HistoryCard({ task, ticks, now }: Props) {
  const { t } = useTexts();
  const words = useTimeWords();
  const { outcome } = useTodoWords();
  const write = useWrite();
  const [shown, setShown] = useState(PAGE_DAYS);
  const days = historyOf(task, ticks, now, shown + 1);
  if (days.length === 0) return null;

  /** When it was done is not known, so no time is recorded. */
  function correct(occurrence: Occurrence, date: Tick["date"]) {
    if (occurrence.state === "missed") {
      const edit = tickEdit(task.id, occurrence, { outcome: "done", at: { date } });
      void write([edit], { text: t("repeat.corrected") });
    } else {
      void write([tickEdit(task.id, occurrence, undefined)], { text: t("repeat.uncorrected") });
    }
  }
  const canTakeBack = ({ state, at }: Occurrence) =>
    state === "done" && (!at?.time || (task.repeat?.essential && at.date >= addDays(now.date, -1)));

  return (
    <Card title={t("repeat.history")}>
      <ul className="divide-y">
        {days.slice(0, shown).map(({ date, occurrences }) => (
          <li key={date} className="gap-4 py-2 sm:flex">
            <p className="w-36 flex-none font-semibold">{words.day(date)}</p>
            <ul className="flex-1">
              {occurrences.map((occurrence) => (
                <li key={occurrence.slot} className="flex flex-wrap items-center gap-x-3">
                  {occurrence.time && (
                    <span className="text-soft tabular-nums">{words.time(occurrence.time)} </span>
                  )}
                  <span className={occurrence.state === "missed" ? "text-warm" : undefined}>
                    {outcome(occurrence, date)}
                  </span>
                  {(occurrence.state === "missed" || canTakeBack(occurrence)) && (
                    <Button
                      look="quiet"
                      className="-mr-3 ml-auto text-sm"
                      onClick={() => correct(occurrence, date)}
                    >
                      {t(canTakeBack(occurrence) ? "repeat.uncorrect" : "repeat.correct")}
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      {days.length > shown && (
        <Button className="mt-2" onClick={() => setShown(shown + 4 * PAGE_DAYS)}>
          {t("common.showMore")}
        </Button>
      )}
    </Card>
  );
}
