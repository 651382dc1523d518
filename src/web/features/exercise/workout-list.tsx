import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { isCounted, type Workout } from "#core/exercise/workout.ts";
import { excerptOf } from "#core/journal/excerpt.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { useExerciseWords } from "./use-exercise-words.ts";

const PAGE_SIZE = 20;

function Row({ workout }: { workout: Workout }) {
  const { t } = useTexts();
  const [words, { name }] = [useTimeWords(), useExerciseWords()];
  const { id, when, minutes, notes = "" } = workout;
  return (
    <li>
      <Link
        to="/exercise-diary"
        search={{ workout: id }}
        className="-mx-2 block rounded-control p-2 hover:bg-page"
      >
        <span className="flex items-baseline justify-between gap-3">
          <span className="line-clamp-2 font-semibold wrap-anywhere">{name(workout)} </span>
          <span className="flex-none text-sm text-soft">
            {isCounted(workout) ? (
              minutes && `${words.duration(minutes)} `
            ) : (
              <Badge tone="warm">{t("workouts.notCounted")}</Badge>
            )}
          </span>
        </span>
        <span className="line-clamp-2 text-sm text-soft wrap-anywhere">
          {[when ? words.day(when.date) : t("days.none"), excerptOf(notes)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </Link>
    </li>
  );
}

export function WorkoutList({ diary }: { diary: readonly Workout[] }) {
  const { t } = useTexts();
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <Card title={t("workouts.workouts")}>
      <ul className="divide-y">
        {diary.slice(0, shown).map((workout) => (
          <Row key={workout.id} workout={workout} />
        ))}
      </ul>
      {diary.length > shown && (
        <Button className="mt-2" onClick={() => setShown(shown + 3 * PAGE_SIZE)}>
          {t("common.showMore")}
        </Button>
      )}
    </Card>
  );
}
