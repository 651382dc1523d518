import * as z from "zod/mini";

/** The header in which every request names the account that it is meant for. */
export const ACCOUNT_HEADER = "Dagbok-Account";

/** Each is off until the member gives it. */
export const privacySchema = z.object({
  analytics: z.boolean(),
  cookies: z.boolean(),
  marketing: z.boolean(),
});
export type Privacy = z.infer<typeof privacySchema>;

export const viewerSchema = z.object({
  id: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  firstName: z.string(),
  lastName: z.string(),
  username: z.string(),
  language: z.string(),
  /** Optional, since a device may have cached an answer without it. */
  privacy: z.optional(privacySchema),
  admin: z.boolean(),
  /** Why the member has premium and until when (epoch milliseconds), or null if they have not. */
  access: z.nullable(z.object({ reason: z.string(), until: z.nullable(z.number()) })),
  trialUsed: z.boolean(),
  /** In epoch milliseconds. Optional, since a device may have cached an answer without it. */
  joinedAt: z.optional(z.number()),
  /** When access ends unless the member acts, or when it did. */
  lapse: z.optional(z.object({ kind: z.string(), at: z.number() })),
});
export type Viewer = z.infer<typeof viewerSchema>;

/** What is known of how this session began. */
export const proofSchema = z.object({
  signedInAt: z.number(),
  /** An admin whose admin routes stay closed until they sign in with a code or a passkey. */
  needsSecondFactor: z.boolean(),
});
export type Proof = z.infer<typeof proofSchema>;

export const viewerResponseSchema = z.object({
  viewer: z.nullable(viewerSchema),
  serverTime: z.number(),
  proof: z.optional(proofSchema),
  /** Without a viewer: this device was signed out, or the account in the header was deleted. */
  ended: z.optional(z.enum(["revoked", "deleted"])),
});

/** What anyone may know about this install. */
export const instanceSchema = z.object({
  operatorName: z.nullable(z.string()),
  contactEmail: z.nullable(z.string()),
  mail: z.enum(["smtp", "terminal", "off"]),
  /** The length of the trial that needs no typed code, or null when there is none. */
  welcomeTrialDays: z.nullable(z.number()),
  /** Optional, since a device may have cached an answer without it. */
  searchesMealDb: z.optional(z.boolean()),
  offersGoogle: z.optional(z.boolean()),
});
export type Instance = z.infer<typeof instanceSchema>;
