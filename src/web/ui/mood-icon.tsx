import { clsx } from "clsx";
import {
  Bed,
  CloudRain,
  Flame,
  Frown,
  Laugh,
  Leaf,
  type LucideIcon,
  Meh,
  Smile,
  Sparkles,
  Wind,
} from "lucide-react";
import { MOOD_LEVELS, type Mood, type MoodLevel } from "#core/journal/mood.ts";

export const MOOD_ICONS: Record<Mood, LucideIcon> = {
  verySad: CloudRain,
  sad: Frown,
  okay: Meh,
  happy: Smile,
  veryHappy: Laugh,
  calm: Leaf,
  excited: Sparkles,
  tired: Bed,
  anxious: Wind,
  angry: Flame,
};

export const LEVEL_BACKGROUNDS: Record<MoodLevel, string> = {
  1: "bg-level-1",
  2: "bg-level-2",
  3: "bg-level-3",
  4: "bg-level-4",
  5: "bg-level-5",
};

/** Decoration: the mood's name belongs beside it. */
export function MoodBadge({ mood, small }: { mood: Mood; small?: boolean }) {
  const Icon = MOOD_ICONS[mood];
  return (
    <span
      className={clsx(
        "flex flex-none items-center justify-center text-on-level",
        small ? "size-7 rounded-lg" : "size-10 rounded-control",
        LEVEL_BACKGROUNDS[MOOD_LEVELS[mood]],
      )}
    >
      <Icon size={small ? 16 : 22} />
    </span>
  );
}
