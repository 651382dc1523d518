import { lazy, Suspense } from "react";
import { PARTS } from "#core/looking-back/day-log.ts";
import { Attachments } from "#web/features/attachments/attachments.tsx";
import { JournalPage } from "#web/features/journal/journal-page.tsx";
import { loading } from "#web/ui/error-screens.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { DayCard } from "./looking-back/day-card.tsx";
import { DayLine } from "./looking-back/day-line.tsx";
import { DayPage } from "./looking-back/day-page.tsx";
import { DaySources } from "./looking-back/day-sources.tsx";
import { ViewLinks } from "./looking-back/view-links.tsx";
import { WeekPage } from "./looking-back/week-page.tsx";

const SummaryPage = lazy(
  loading(async () => ({ default: (await import("./looking-back/summary-page.tsx")).SummaryPage })),
);

const DAY_PARTS = { Links: ViewLinks, Line: DayLine, Card: DayCard };

function viewNamed(view: string | undefined) {
  if (view === "day") return <DayPage />;
  if (view === "week") return <WeekPage />;
  return (
    view === "summary" && (
      <Suspense fallback={<Loader />}>
        <SummaryPage />
      </Suspense>
    )
  );
}

export function JournalScreen() {
  const { view } = useQuery();
  return (
    <DaySources wanted={PARTS}>
      <JournalPage Attachments={Attachments} days={DAY_PARTS} instead={viewNamed(view)} />
    </DaySources>
  );
}
