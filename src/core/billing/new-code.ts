import * as z from "zod/mini";
import { TRIAL_LENGTHS } from "./codes.ts";

const common = {
  code: z.string().check(z.trim(), z.regex(/^[A-Za-z0-9-]{3,32}$/)),
  description: z.optional(z.string().check(z.trim(), z.maxLength(200))),
  validUntil: z.optional(
    z.iso.datetime({ offset: true }).check(
      // The format admits years that PostgreSQL does not.
      z.regex(/^2/, "must be in the years 2000 to 2999"),
    ),
  ),
  maxUses: z.optional(z.int32().check(z.minimum(1))),
};

export const newCodeSchema = z.discriminatedUnion("type", [
  z.object({ ...common, type: z.literal("trial"), trialDays: z.literal(TRIAL_LENGTHS) }),
  z.object({ ...common, type: z.literal("free") }),
  z.object({
    ...common,
    type: z.literal("discount"),
    code: common.code.check(z.regex(/^[^-]*$/, "cannot hold a hyphen, which Paddle refuses")),
    percentage: z.int32().check(z.minimum(1), z.maximum(100)),
  }),
]);
export type NewCode = z.infer<typeof newCodeSchema>;
