import * as z from "zod/mini";
import { idSchema } from "#core/records/record.ts";
import { isZone } from "#core/time/day.ts";

export const REMINDER_PATHS = {
  key: "/api/v1/reminders/key",
  zone: "/api/v1/reminders/zone",
  devices: "/api/v1/reminders/devices",
  remove: "/api/v1/reminders/devices/remove",
  test: "/api/v1/reminders/test",
} as const;

export const MAX_DEVICES = 20;

const base64url = (bytes: number) =>
  z.string().check(z.regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`)));

/** As a browser's `PushSubscription.toJSON()` gives it. */
const subscriptionSchema = z.object({
  endpoint: z.string().check(z.regex(/^[!-~]{1,2000}$/)),
  keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

export const keySchema = z.object({ publicKey: z.string() });

export const zoneSchema = z.object({
  zone: z.string().check(z.regex(/^[\w+/:-]{1,64}$/), z.refine(isZone)),
});

/** What is left out stays as it was. */
export const registrationSchema = z.object({
  subscription: subscriptionSchema,
  /** The member has just asked for it, which brings back a device that was removed. */
  isAsked: z.optional(z.boolean()),
  sound: z.optional(z.boolean()),
  vibration: z.optional(z.boolean()),
  hiddenPages: z.optional(z.array(z.string().check(z.regex(/^\w{1,40}$/))).check(z.maxLength(40))),
});
export type Registration = z.infer<typeof registrationSchema>;

/** `new` for one that the device had sent before means that its push service has dropped it. */
export const registeredSchema = z.object({ status: z.enum(["new", "known", "removed"]) });

export const devicesSchema = z.object({
  devices: z.array(
    z.object({
      id: idSchema,
      browser: z.nullable(z.string()),
      system: z.nullable(z.string()),
      /** When it last opened the app, in epoch milliseconds. */
      seenAt: z.number(),
      isThis: z.boolean(),
      /** Its push service refused the last push. */
      isRefused: z.boolean(),
    }),
  ),
});
export type PushDevice = z.infer<typeof devicesSchema>["devices"][number];

export const deviceIdSchema = z.object({ id: idSchema });

export const PUSH_RESULTS = ["sent", "gone", "refused", "busy"] as const;
export type PushResult = (typeof PUSH_RESULTS)[number];
export const testedSchema = z.object({ result: z.enum(PUSH_RESULTS) });
