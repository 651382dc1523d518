import { Apple, CalendarDays, CircleCheck, Footprints } from "lucide-react";

export const ICONS = {
  done: CircleCheck,
  events: CalendarDays,
  meals: Apple,
  workouts: Footprints,
};
