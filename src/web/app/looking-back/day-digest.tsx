import type { DayLog } from "#core/looking-back/day-log.ts";
import { byMealType } from "#core/looking-back/tallies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ICONS } from "./icons.ts";

interface Props {
  log: DayLog;
  /** Of food, whose counts the member may have hidden. */
  showsNumbers: boolean;
}

/** A day in one line: an icon and a count for each thing that it held. */
export function DayDigest({ log, showsNumbers }: Props) {
  const { t, format } = useTexts();
  const counts = [
    { name: "done", words: "thingsDone", count: log.gotDone.length },
    { name: "events", words: "events", count: log.events.length },
    { name: "meals", words: "meals", count: byMealType(log.meals).length },
    { name: "workouts", words: "workouts", count: log.workouts.length },
  ] as const;

  return (
    <span className="flex items-center gap-2.5 text-sm text-soft sm:gap-4">
      {counts.map(({ name, words, count }) => {
        if (count === 0) return null;
        const Icon = ICONS[name];
        const isCounted = name !== "meals" || showsNumbers;
        return (
          <span key={name} className="flex items-center gap-1 whitespace-nowrap">
            <Icon size={16} className={name === "meals" ? "text-warm" : "text-accent"} />
            {isCounted && (
              <span aria-hidden className="md:hidden">
                {format.number(count)}
              </span>
            )}
            <span className="max-md:sr-only">
              {isCounted
                ? t(`lookingBack.${words}`, { count })
                : t("lookingBack.sections.meals")}{" "}
            </span>
          </span>
        );
      })}
    </span>
  );
}
