/** The ten moods, each with its level for charts. The first five are the scale of faces. */
export const MOOD_LEVELS = {
  verySad: 1,
  sad: 2,
  okay: 3,
  happy: 4,
  veryHappy: 5,
  calm: 4,
  excited: 5,
  tired: 3,
  anxious: 2,
  angry: 2,
} as const;

export type Mood = keyof typeof MOOD_LEVELS;
export type MoodLevel = (typeof MOOD_LEVELS)[Mood];

export const SCALE_MOODS = ["verySad", "sad", "okay", "happy", "veryHappy"] as const;
export const OTHER_MOODS = ["calm", "excited", "tired", "anxious", "angry"] as const;
export const MOODS: readonly Mood[] = [...SCALE_MOODS, ...OTHER_MOODS];

/** Undefined for no mood, and for one that a newer version added. */
export function toMood(value: unknown): Mood | undefined {
  return MOODS.find((mood) => mood === value);
}

export const ENERGIES = ["low", "medium", "high"] as const;
export type Energy = (typeof ENERGIES)[number];

export function toEnergy(value: unknown): Energy | undefined {
  return ENERGIES.find((energy) => energy === value);
}
