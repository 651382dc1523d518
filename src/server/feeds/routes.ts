import * as z from "zod/mini";
import {
  addressChangeSchema,
  addressSchema,
  CALENDAR_PATHS,
} from "#core/calendar/feed-protocol.ts";
import { looksLikeCalendar } from "#core/calendar/ics/components.ts";
import { looksLikeZip } from "#core/imports/looks-like-zip.ts";
import { idSchema } from "#core/records/record.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import {
  getRoute,
  postRoute,
  premiumViewerOf,
  type Route,
  viewerOf,
} from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { changeAddress, readAddress } from "./address.ts";
import { fetchCalendar } from "./fetch-calendar.ts";
import type { FeedPoller } from "./poller.ts";
import { calendarPublisher } from "./publish-calendar.ts";
import { refusal } from "./refusals.ts";

export function feedRoutes(services: Services, feeds: FeedPoller): Route[] {
  const { config, db } = services;
  return [
    postRoute({
      path: CALENDAR_PATHS.fetch,
      summary: "The bytes of the calendar, or zip of calendars, at an address",
      rateLimit: { requests: 20, minutes: 15 },
      body: z.object({ url: z.string() }),
      async act(context, { url }) {
        premiumViewerOf(context);
        const fetched = await fetchCalendar(config, { address: url });
        if (fetched.status === "failed") throw refusal(fetched.problem);
        // Passing on anything else would make the server a proxy.
        if (fetched.status !== "fetched" || !isImportable(fetched.bytes)) {
          throw refusal("not-a-calendar");
        }
        return context.body(new Uint8Array(fetched.bytes), 200, {
          "Content-Type": "application/octet-stream",
          "Content-Disposition": "attachment",
        });
      },
    }),
    postRoute({
      path: CALENDAR_PATHS.syncFeed,
      summary: "Refresh a feed now. Its events and its status arrive as records",
      rateLimit: { requests: 30, minutes: 15 },
      body: z.object({ id: idSchema }),
      answer: doneSchema,
      async act(context, { id }) {
        const isFound = await feeds.syncNow({ userId: premiumViewerOf(context).id, feedId: id });
        if (!isFound) throw refusal("no-feed");
        return DONE;
      },
    }),
    getRoute({
      path: CALENDAR_PATHS.address,
      summary: "The member's private calendar address, if they have one",
      answer: addressSchema,
      act: async (context) => ({ url: await readAddress(services, viewerOf(context).id) }),
    }),
    postRoute({
      path: CALENDAR_PATHS.address,
      summary: "Create, replace or revoke the private calendar address",
      body: addressChangeSchema,
      answer: addressSchema,
      async act(context, change) {
        const { id: userId } =
          change.action === "revoke" ? viewerOf(context) : premiumViewerOf(context);
        await changeAddress(db, userId, change);
        return { url: await readAddress(services, userId) };
      },
    }),
    getRoute({
      path: CALENDAR_PATHS.published,
      summary: "A member's own events as iCalendar, for whoever has the token",
      query: z.object({ token: z.string() }),
      // Google and Outlook fetch for all of their users from a few addresses.
      rateLimit: { requests: 600, minutes: 15 },
      act: calendarPublisher(services),
    }),
  ];
}

function isImportable(bytes: Uint8Array): boolean {
  return looksLikeCalendar(bytes) || looksLikeZip(bytes);
}
