import type { ComponentType } from "react";
import type { Day } from "#core/time/day.ts";

/** What other features know of a day, which the app hands in. */
export interface DayParts {
  /** Above the list, and also when there is no entry. */
  Links: ComponentType;
  /** Above a day's entries in the list. */
  Line: ComponentType<{ day: Day }>;
  /** Beside an entry. */
  Card: ComponentType<{ day: Day }>;
}
