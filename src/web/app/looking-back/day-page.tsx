import { Link } from "@tanstack/react-router";
import { CalendarDays, ChevronLeft, ChevronRight, Feather, PenLine } from "lucide-react";
import { useState } from "react";
import { dayIn } from "#core/looking-back/address.ts";
import { hasAnything } from "#core/looking-back/day-log.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { EntryLink, ROW_IN_CARD } from "#web/features/journal/entry-link.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Button, buttonClass, IconButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DayDialog } from "#web/ui/day-field.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { useShow } from "#web/ui/use-show.ts";
import { useDays } from "./day-sources.tsx";
import { DayThings } from "./day-things.tsx";
import { useEntriesBetween } from "./use-entries-between.ts";
import { ViewFrame } from "./view-frame.tsx";

function DayContent({ day }: { day: Day }) {
  const { t } = useTexts();
  const words = useTimeWords();
  const days = useDays({ from: day, to: day });
  const entries = useEntriesBetween({ from: day, to: day });
  if (!days || !entries) return <Loader />;

  const log = days.logs.find(hasAnything);
  return (
    <>
      {log && (
        <Card title={t("lookingBack.thatDay")}>
          <DayThings log={log} />
        </Card>
      )}
      {entries.length > 0 && (
        <Card title={t("journal.entries")}>
          <ul className="-mb-2 space-y-1">
            {entries.map((entry) => (
              <li key={entry.id}>
                <EntryLink
                  entry={entry}
                  caption={entry.when?.time && words.time(entry.when.time)}
                  className={ROW_IN_CARD}
                />
              </li>
            ))}
          </ul>
        </Card>
      )}
      {!log && entries.length === 0 && (
        <OnceArrived>
          <EmptyState
            icon={Feather}
            title={t("lookingBack.quietDay")}
            text={t("lookingBack.quietHelp")}
          />
        </OnceArrived>
      )}
      <Link
        to="/journal"
        search={{ entry: "new", day }}
        className={buttonClass("primary", "max-sm:w-full")}
      >
        <PenLine size={18} />
        {t("lookingBack.writeAboutDay")}
      </Link>
    </>
  );
}

/** Any day up to today, whether or not it has an entry. */
export function DayPage() {
  const { t } = useTexts();
  const words = useTimeWords();
  const { today } = useMember();
  const day = dayIn(useQuery().day, today);
  const show = useShow("/journal");
  const [isPicking, setPicking] = useState(false);
  const step = (days: number) => () => show({ day: addDays(day, days) });

  return (
    <ViewFrame title={t("lookingBack.day")}>
      <div className="flex items-center justify-between gap-1">
        <IconButton icon={ChevronLeft} label={t("lookingBack.dayBefore")} onClick={step(-1)} />
        <Button
          look="quiet"
          aria-haspopup="dialog"
          icon={CalendarDays}
          onClick={() => setPicking(true)}
        >
          <span className="sr-only">{t("lookingBack.pickDay")}: </span>
          <span aria-live="polite">{words.date(day)}</span>
        </Button>
        <IconButton
          icon={ChevronRight}
          label={t("lookingBack.dayAfter")}
          disabled={day === today}
          onClick={step(1)}
        />
      </div>
      {isPicking && (
        <DayDialog
          label={t("lookingBack.pickDay")}
          value={day}
          last={today}
          onChange={(picked) => show({ day: picked })}
          onClose={() => setPicking(false)}
        />
      )}
      <DayContent day={day} />
    </ViewFrame>
  );
}
