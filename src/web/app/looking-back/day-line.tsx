import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { capitalise } from "#core/text/format.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useFoodSettings } from "#web/store/use-food-settings.ts";
import { DayDigest } from "./day-digest.tsx";
import { useDays } from "./day-sources.tsx";

/** Its height is fixed, so the list stays still while the day is read. */
export function DayLine({ day }: { day: Day }) {
  const { format } = useTexts();
  const log = useDays({ from: day, to: day })?.logs[0];
  const food = useFoodSettings();
  return (
    <Link
      to="/journal"
      search={{ view: "day", day }}
      className="relative mb-1 flex h-11 items-center gap-1 rounded-control px-1 hover:bg-tint sm:px-2"
    >
      <span className="mr-auto truncate font-semibold max-[359px]:text-sm">
        {capitalise(format.date(day, { weekday: true, width: "short" }))}{" "}
      </span>
      {log && food && <DayDigest log={log} showsNumbers={food.showsNumbers} />}
      <ChevronRight size={18} className="text-soft" />
    </Link>
  );
}
