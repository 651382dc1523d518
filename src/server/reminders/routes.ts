import { eq } from "drizzle-orm";
import { testNotice } from "#core/reminders/notice.ts";
import {
  deviceIdSchema,
  devicesSchema,
  keySchema,
  REMINDER_PATHS,
  registeredSchema,
  registrationSchema,
  testedSchema,
  zoneSchema,
} from "#core/reminders/protocol.ts";
import { toLanguage } from "#core/settings/language.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { callerOf } from "#server/accounts/caller.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { getRoute, postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { pushTo } from "./deliver.ts";
import { listDevices, readDevices, registerDevice, removeDevice } from "./devices.ts";
import { canSealFor, type PushClient } from "./push-client.ts";
import { isPushService } from "./push-hosts.ts";
import { pushDevices } from "./tables.ts";
import { wakeJob } from "./wake.ts";

const TEST_LIFE_MS = 5 * MINUTE_MS;

export function reminderRoutes(services: Services, push: PushClient): Route[] {
  const { config, db, now } = services;
  return [
    getRoute({
      path: REMINDER_PATHS.key,
      summary: "The public VAPID key, with which a browser subscribes",
      answer: keySchema,
      act: async () => ({ publicKey: push.publicKey }),
    }),
    postRoute({
      path: REMINDER_PATHS.zone,
      summary: "Say where the member is. Reminders follow it unless the settings name a zone",
      body: zoneSchema,
      answer: zoneSchema,
      async act(context, { zone }) {
        await wakeJob(db, viewerOf(context).id, now(), zone);
        return { zone };
      },
    }),
    getRoute({
      path: REMINDER_PATHS.devices,
      summary: "The devices that get the member's reminders",
      answer: devicesSchema,
      act: async (context) => ({ devices: await listDevices(db, callerOf(context)) }),
    }),
    postRoute({
      path: REMINDER_PATHS.devices,
      summary: "Store this session's push subscription, and the choices of its device",
      body: registrationSchema,
      answer: registeredSchema,
      async act(context, registration) {
        const { endpoint, keys } = registration.subscription;
        if (!isPushService(endpoint, config)) {
          const message = "This browser's push service is not one that the server knows.";
          throw new Refusal(422, "unknown-push-service", message, "subscription.endpoint");
        }
        if (!canSealFor(keys)) {
          throw new Refusal(400, "invalid", "The key is not a P-256 key.", "subscription.keys");
        }
        const userAgent = context.req.header("User-Agent");
        return {
          status: await registerDevice(services, callerOf(context), registration, userAgent),
        };
      },
    }),
    postRoute({
      path: REMINDER_PATHS.remove,
      summary: "Stop sending to a device, and list those that are left",
      body: deviceIdSchema,
      answer: devicesSchema,
      async act(context, { id }) {
        await removeDevice(db, viewerOf(context).id, id);
        return { devices: await listDevices(db, callerOf(context)) };
      },
    }),
    postRoute({
      path: REMINDER_PATHS.test,
      summary: "Send a test to one of the member's devices, also in quiet hours",
      rateLimit: { requests: 20, minutes: 15 },
      body: deviceIdSchema,
      answer: testedSchema,
      async act(context, { id }) {
        const viewer = viewerOf(context);
        const devices = await readDevices(db, eq(pushDevices.userId, viewer.id));
        const device = devices.find((each) => each.id === id);
        if (!device) throw new Refusal(404, "no-device", "There is no such device.");
        const notice = testNotice(toLanguage(viewer.language), device);
        const { result } = await pushTo({ services, push }, device, notice, TEST_LIFE_MS);
        return { result };
      },
    }),
  ];
}
