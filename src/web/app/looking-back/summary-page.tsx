import { Printer } from "lucide-react";
import type { Entry } from "#core/journal/entry.ts";
import { rangeIn, SECTIONS, type Section, sectionsIn } from "#core/looking-back/address.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { type PageFlag, usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { type Days, PAGE_OF_PART, useDays } from "./day-sources.tsx";
import { DosesCard } from "./doses-card.tsx";
import { EntriesCard } from "./entries-card.tsx";
import { MoodCards } from "./mood-cards.tsx";
import { DoneCard, EventsCard, MealsCard, WorkoutsCard } from "./period-cards.tsx";
import { SummaryChoices } from "./summary-choices.tsx";
import { useEntriesBetween } from "./use-entries-between.ts";
import { ViewFrame } from "./view-frame.tsx";

const PAGES: Record<Section, PageFlag> = {
  ...PAGE_OF_PART,
  mood: "entries",
  doses: PAGE_OF_PART.tasks,
  done: PAGE_OF_PART.tasks,
  entries: "journal",
};

interface SheetProps {
  days: Days;
  entries: Entry[];
  picked: Section[];
}

function Sheet({ days, entries, picked }: SheetProps) {
  const { t, format } = useTexts();
  const { today } = useMember();
  const has = (section: Section) => picked.includes(section);
  if (picked.length === 0) return <p className="text-soft">{t("summary.nonePicked")}</p>;
  return (
    <div className="on-paper space-y-4 sm:space-y-5">
      {has("mood") && <MoodCards entries={entries} range={days.range} />}
      {has("doses") && <DosesCard {...days} />}
      {has("done") && <DoneCard {...days} />}
      {has("workouts") && <WorkoutsCard {...days} />}
      {has("meals") && <MealsCard {...days} inDetail />}
      {has("events") && <EventsCard {...days} />}
      {has("entries") && <EntriesCard entries={entries} withMoods={has("mood")} />}
      <p className="break-before-avoid text-sm text-soft">
        {t("summary.madeOn", { date: format.date(today, { year: true }) })}
      </p>
    </div>
  );
}

export function SummaryPage() {
  const { t, format } = useTexts();
  const { today, viewer } = useMember();
  const { isVisible } = usePageVisibility();
  const query = useQuery();
  const range = rangeIn(query, today);
  const offered = SECTIONS.filter((section) => isVisible(PAGES[section]));
  const picked = sectionsIn(query.sections).filter((section) => offered.includes(section));
  const days = useDays(range);
  const entries = useEntriesBetween(range);

  const name = `${viewer.firstName} ${viewer.lastName}`.trim();
  const printButton = (
    <Button
      look="primary"
      icon={Printer}
      disabled={!days || !entries || picked.length === 0}
      className="print:hidden"
      onClick={() => print()}
    >
      {t("summary.print")}
    </Button>
  );
  return (
    <ViewFrame
      title={t("lookingBack.summary")}
      lead={[name, format.range(range.from, range.to)].filter(Boolean).join(" · ")}
      action={printButton}
    >
      <SummaryChoices range={range} offered={offered} picked={picked} />
      {/* Until its ticks have arrived, every dose would read as missed. */}
      <OnceArrived>
        {days && entries ? <Sheet days={days} entries={entries} picked={picked} /> : <Loader />}
      </OnceArrived>
    </ViewFrame>
  );
}
