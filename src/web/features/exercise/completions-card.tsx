import { Link } from "@tanstack/react-router";
import { CalendarPlus, Undo2 } from "lucide-react";
import { useState } from "react";
import type { Routine } from "#core/exercise/routine.ts";
import { excerptOf } from "#core/journal/excerpt.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DayDialog } from "#web/ui/day-field.tsx";
import { useComplete } from "./use-complete.ts";

const PAGE_SIZE = 7;

export function CompletionsCard({ routine }: { routine: Routine }) {
  const { t } = useTexts();
  const words = useTimeWords();
  const { today } = useMember();
  const setDone = useComplete();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [isPicking, setPicking] = useState(false);
  const completions = [...routine.completions].sort(([first], [second]) =>
    first < second ? 1 : -1,
  );

  return (
    <Card title={t("schedules.completions")}>
      <Button
        look="quiet"
        icon={CalendarPlus}
        className="-mt-2 -ml-3"
        onClick={() => setPicking(true)}
      >
        {t("schedules.addEarlier")}
      </Button>
      {completions.length === 0 && <p className="text-soft">{t("schedules.noCompletions")}</p>}
      <ul className="divide-y">
        {completions.slice(0, shown).map(([day, { id, minutes, notes = "" }]) => (
          <li key={id} className="flex items-center gap-2">
            <Link
              to="/exercise-diary"
              search={{ workout: id }}
              className="min-w-0 flex-1 rounded-control py-2"
            >
              <span className="font-semibold">{words.day(day)} </span>
              {minutes && <span className="text-sm text-soft">· {words.duration(minutes)} </span>}
              <span className="line-clamp-2 text-sm text-soft wrap-anywhere">
                {excerptOf(notes) || t("schedules.addNote")}
              </span>
            </Link>
            <IconButton
              icon={Undo2}
              label={t("schedules.takeBack", { day: words.day(day) })}
              className="-mr-2"
              onClick={() => setDone(routine, day, false)}
            />
          </li>
        ))}
      </ul>
      {completions.length > shown && (
        <Button className="mt-2" onClick={() => setShown(shown + 4 * PAGE_SIZE)}>
          {t("common.showMore")}
        </Button>
      )}
      {isPicking && (
        <DayDialog
          label={t("schedules.addEarlier")}
          value={undefined}
          chosen={[...routine.completions.keys()]}
          last={today}
          onChange={(day) => setDone(routine, day, true)}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}
