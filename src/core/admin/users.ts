import * as z from "zod/mini";
import { emailSchema, namesSchema } from "#core/accounts/credentials.ts";
import { privacySchema, viewerSchema } from "#core/accounts/viewer.ts";
import { overviewSchema, transactionSchema } from "#core/billing/protocol.ts";
import {
  done,
  endpoint,
  moneySchema,
  nothing,
  pageOf,
  pageQuery,
  textOrNull,
  timeOrNull,
  userIdSchema,
} from "./endpoint.ts";

const byUser = z.object({ userId: userIdSchema });

const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  username: z.string(),
  createdAt: z.number(),
  lastSignInAt: timeOrNull,
  role: z.enum(["member", "admin", "owner"]),
  privacy: privacySchema,
  exportRequestedAt: timeOrNull,
  deletionRequestedAt: timeOrNull,
});
export type ListedUser = z.infer<typeof userSchema>;

export const listUsers = endpoint("users", pageQuery, pageOf(userSchema));

/** Only what is named changes, so an old dialog cannot undo what the member has chosen since. */
export const editUser = endpoint(
  "users/edit",
  z.extend(namesSchema, {
    ...byUser.shape,
    admin: z.optional(z.boolean()),
    privacy: z.optional(z.partial(privacySchema)),
    requestsExport: z.optional(z.literal(true)),
    requestsDeletion: z.optional(z.boolean()),
  }),
  done,
);

export const deleteUser = endpoint(
  "users/delete",
  byUser,
  z.object({
    subscriptionsEnded: z.number(),
    /** Paddle's ids of those that it has not taken the cancellation of yet. */
    subscriptionsWaiting: z.array(z.string()),
    areFilesLeft: z.boolean(),
  }),
);

/** Stands where a code would, in a trial that an admin has given. No real code has a space. */
export const GIVEN_BY_ADMIN = "BY ADMIN";

export const readSupport = endpoint(
  "users/support",
  byUser,
  z.object({
    viewer: viewerSchema,
    codes: z.array(
      z.object({ code: z.string(), type: z.string(), at: z.number(), trialEndsAt: timeOrNull }),
    ),
    billing: overviewSchema,
    /** What is left of the payment that `refundAndCancel` would return. */
    refundable: z.nullable(z.extend(moneySchema, { transactionId: z.string(), at: z.number() })),
    hasSecondFactor: z.boolean(),
    pushDevices: z.number(),
    lastPush: z.nullable(
      z.object({ at: z.number(), result: z.string(), status: z.nullable(z.number()) }),
    ),
  }),
);

export const extendTrial = endpoint(
  "users/extend-trial",
  z.extend(byUser, { days: z.int().check(z.minimum(1), z.maximum(180)) }),
  done,
);
export const resendVerification = endpoint("users/resend-verification", byUser, done);
export const resetTwoFactor = endpoint("users/reset-two-factor", byUser, done);
export const refundAndCancel = endpoint(
  "users/refund-and-cancel",
  z.extend(byUser, { transactionId: z.nullable(transactionSchema.shape.transactionId) }),
  done,
);

export const listRoles = endpoint(
  "roles",
  nothing,
  z.array(
    z.object({
      userId: z.string(),
      name: z.string(),
      email: z.string(),
      role: z.enum(["admin", "owner"]),
      assignedAt: timeOrNull,
    }),
  ),
);
export const addAdmin = endpoint("roles/add", z.object({ email: emailSchema }), done);
export const removeAdmin = endpoint("roles/remove", byUser, done);

const auditSchema = z.object({
  id: z.number(),
  at: z.number(),
  /** Null for the command line, and for an account that has been deleted. */
  adminEmail: textOrNull,
  isCommand: z.boolean(),
  /** The route's path after /api/v1/admin/. */
  action: z.string(),
  userEmail: textOrNull,
  isAboutUser: z.boolean(),
  detail: z.string(),
  /** "done", a refusal's code, or "started" if the server stopped meanwhile. */
  outcome: z.string(),
});
export type AuditRow = z.infer<typeof auditSchema>;

export const listAudit = endpoint("audit", pageQuery, pageOf(auditSchema));

export const CSV_TABLES = [
  "users",
  "roles",
  "subscriptions",
  "transactions",
  "codes",
  "audit",
] as const;
export type CsvTable = (typeof CSV_TABLES)[number];

/** It answers with the file's bytes. */
export const exportTable = endpoint(
  "export",
  z.object({ table: z.enum(CSV_TABLES), search: pageQuery.shape.search }),
  nothing,
);
