import { Plus } from "lucide-react";
import { type RecentActivity, recentActivities } from "#core/exercise/diary.ts";
import type { Workout } from "#core/exercise/workout.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";

interface Props {
  diary: readonly Workout[];
  onPick: (recent: RecentActivity) => void;
}

export function RecentActivities({ diary, onPick }: Props) {
  const { t, format } = useTexts();
  const { duration } = useTimeWords();
  // By name, because by age the one that was tapped would jump to the front.
  const activities = recentActivities(diary).sort((first, second) =>
    format.compare(first.activity, second.activity),
  );
  if (activities.length === 0) return null;

  return (
    <ChipGroup label={t("workouts.recent")}>
      {activities.map((recent) => (
        // The second half of a double tap would add it twice.
        <Chip
          key={recent.activity}
          icon={Plus}
          onClick={(event) => event.detail < 2 && onPick(recent)}
        >
          <span className="line-clamp-1">{recent.activity} </span>
          {recent.minutes && (
            <span className="flex-none text-soft">{duration(recent.minutes)}</span>
          )}
        </Chip>
      ))}
    </ChipGroup>
  );
}
