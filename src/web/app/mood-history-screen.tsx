import { MoodHistoryPage } from "#web/features/mood-history/mood-history-page.tsx";
import { DaySources } from "./looking-back/day-sources.tsx";
import { PatternsCard } from "./looking-back/patterns-card.tsx";

const COMPARED = ["events", "meals", "workouts"] as const;

export function MoodHistoryScreen() {
  return (
    <DaySources wanted={COMPARED}>
      <MoodHistoryPage Patterns={PatternsCard} />
    </DaySources>
  );
}
