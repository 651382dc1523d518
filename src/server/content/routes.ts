import { and, desc, eq, gte, lte, notExists, sql } from "drizzle-orm";
import * as z from "zod/mini";
import { utcDay } from "#core/admin/timeframe.ts";
import { CONTENT_PATHS, contentSchema, overridesSchema } from "#core/content/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { readQuery } from "#server/platform/http/read-body.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { getRoute, postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { announcements, announcementViews, backgrounds } from "./tables.ts";
import { readOverrides } from "./translations.ts";

const pictureQuery = z.object({ id: z.uuid(), size: z.enum(["phone", "desktop"]) });

/** The members' side of what admins publish. */
export function contentRoutes({ db, now }: Services): Route[] {
  /** Wide enough for any zone's today, and for a device that goes offline before the next. */
  const isNear = () =>
    and(
      eq(backgrounds.isActive, true),
      lte(backgrounds.startDate, utcDay(now() + 2 * DAY_MS)),
      gte(backgrounds.endDate, utcDay(now() - DAY_MS)),
    );

  return [
    getRoute({
      path: CONTENT_PATHS.current,
      summary: "The announcements that the member has not seen, and the backgrounds of these days",
      answer: contentSchema,
      async act(context) {
        const seen = db
          .select()
          .from(announcementViews)
          .where(
            and(
              eq(announcementViews.userId, viewerOf(context).id),
              eq(announcementViews.announcementId, announcements.id),
            ),
          );
        return {
          announcements: await db
            .select({
              id: announcements.id,
              title: announcements.title,
              content: announcements.content,
            })
            .from(announcements)
            .where(and(eq(announcements.isActive, true), notExists(seen)))
            .orderBy(desc(announcements.createdAt)),
          backgrounds: await db
            .select({
              id: backgrounds.id,
              startDate: backgrounds.startDate,
              endDate: backgrounds.endDate,
            })
            .from(backgrounds)
            .where(isNear())
            .orderBy(desc(backgrounds.createdAt)),
        };
      },
    }),
    postRoute({
      path: CONTENT_PATHS.seen,
      summary: "Mark an announcement as seen",
      body: z.object({ id: z.uuid() }),
      answer: doneSchema,
      async act(context, { id }) {
        const userId = sql<string>`${viewerOf(context).id}`.as("user_id");
        await db
          .insert(announcementViews)
          .select(
            db
              .select({ userId, announcementId: announcements.id })
              .from(announcements)
              .where(eq(announcements.id, id)),
          )
          .onConflictDoNothing();
        return DONE;
      },
    }),
    getRoute({
      path: CONTENT_PATHS.picture,
      summary: "A background's picture, as WebP",
      query: pictureQuery,
      async act(context) {
        const { id, size } = readQuery(context.req, pictureQuery);
        const [found] = await db
          .select({ picture: backgrounds[size] })
          .from(backgrounds)
          .where(and(eq(backgrounds.id, id), viewerOf(context).admin ? undefined : isNear()));
        if (!found) throw new Refusal(404, "not-found", "There is no such background.");
        return context.body(new Uint8Array(found.picture), 200, {
          "Content-Type": "image/webp",
          "Cache-Control": "private, max-age=31536000, immutable",
        });
      },
    }),
    getRoute({
      path: CONTENT_PATHS.texts,
      summary: "The texts that admins have changed",
      answer: overridesSchema,
      act: () => readOverrides(db),
    }),
  ];
}
