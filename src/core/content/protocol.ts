import * as z from "zod/mini";
import { type Day, daySchema } from "#core/time/day.ts";

export const CONTENT_PATHS = {
  current: "/api/v1/content",
  seen: "/api/v1/content/seen",
  picture: "/api/v1/content/background",
  texts: "/api/v1/texts",
} as const;

/** The width of each, in pixels. */
export const PICTURE_SIZES = { phone: 900, desktop: 2200 } as const;
export const MAX_PICTURE_BYTES = 50 * 1024 * 1024;
export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif"];

/** An image cannot carry a header, so the account is in the query. */
export const pictureAddress = (account: string, id: string, size: keyof typeof PICTURE_SIZES) =>
  `${CONTENT_PATHS.picture}?${new URLSearchParams({ id, size, account })}`;

export const announcementSchema = z.object({
  id: z.string(),
  title: z.string(),
  content: z.string(),
});
export type Announcement = z.infer<typeof announcementSchema>;

export const seasonSchema = z.object({ id: z.string(), startDate: daySchema, endDate: daySchema });
export type Season = z.infer<typeof seasonSchema>;

/** Each list has the newest first. */
export const contentSchema = z.object({
  announcements: z.array(announcementSchema),
  backgrounds: z.array(seasonSchema),
});

/** By the member's own day, with both dates included. */
export function backgroundOn(seasons: readonly Season[], today: Day): Season | undefined {
  return seasons.find(({ startDate, endDate }) => startDate <= today && today <= endDate);
}

const byKey = z.record(z.string(), z.string());
export const overridesSchema = z.object({ en: byKey, is: byKey });
export type Overrides = z.infer<typeof overridesSchema>;
