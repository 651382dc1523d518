import { bigint, boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import * as z from "zod/mini";
import { instant } from "#server/platform/database/instant.ts";

/** Fits the ids and tokens that we and Better Auth make. */
export const rowIdSchema = z.string().check(z.regex(/^[\w-]{1,100}$/));

const timestamps = {
  createdAt: instant("created_at").notNull().defaultNow(),
  updatedAt: instant("updated_at").notNull().defaultNow(),
};

export const users = pgTable(
  "users",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    email: text("email").notNull().unique(),
    emailVerified: boolean("email_verified").notNull().default(false),
    image: text("image"),
    firstName: text("first_name").notNull().default(""),
    lastName: text("last_name").notNull().default(""),
    username: text("username").notNull(),
    consent: boolean("consent").notNull(),
    /** The language last used on any device, for mail. */
    language: text("language").notNull().default("en"),
    twoFactorEnabled: boolean("two_factor_enabled").notNull().default(false),
    allowsAnalytics: boolean("allows_analytics").notNull().default(false),
    allowsCookies: boolean("allows_cookies").notNull().default(false),
    allowsMarketing: boolean("allows_marketing").notNull().default(false),
    /** When one of those three was last given or withdrawn. */
    privacyChangedAt: instant("privacy_changed_at"),
    lastSignInAt: instant("last_sign_in_at"),
    /** These two are registered by an admin, from a member's mail. */
    exportRequestedAt: instant("export_requested_at"),
    deletionRequestedAt: instant("deletion_requested_at"),
    ...timestamps,
  },
  (table) => [index().on(table.createdAt, table.id)],
);

/** The column that ties a row to its member, and erases it with them. */
export const userId = () =>
  text("user_id")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const sessions = pgTable(
  "sessions",
  {
    id: text("id").primaryKey(),
    userId: userId(),
    token: text("token").notNull().unique(),
    expiresAt: instant("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
    /** Whether it began with a code or a passkey, and not with a password or Google alone. */
    hasSecondFactor: boolean("has_second_factor").notNull().default(false),
    ...timestamps,
  },
  (table) => [index().on(table.userId)],
);

/** A way to sign in. Better Auth calls it an account. */
export const credentials = pgTable(
  "credentials",
  {
    id: text("id").primaryKey(),
    userId: userId(),
    accountId: text("account_id").notNull(),
    providerId: text("provider_id").notNull(),
    password: text("password"),
    accessToken: text("access_token"),
    refreshToken: text("refresh_token"),
    idToken: text("id_token"),
    accessTokenExpiresAt: instant("access_token_expires_at"),
    refreshTokenExpiresAt: instant("refresh_token_expires_at"),
    scope: text("scope"),
    ...timestamps,
  },
  (table) => [index().on(table.userId)],
);

/** Lets a device learn that it was signed out on purpose, and not by the passing of time. */
export const revokedSessions = pgTable(
  "revoked_sessions",
  {
    tokenHash: text("token_hash").primaryKey(),
    userId: userId(),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [index().on(table.userId)],
);

/**
 * Hashes of the ids of deleted accounts, by which their devices know to remove their copies. That
 * an account is missing would not do: it is missing after a restore too.
 */
export const erasedAccounts = pgTable("erased_accounts", {
  idHash: text("id_hash").primaryKey(),
});

/** The secret and the backup codes are encrypted with the install's secret. */
export const twoFactors = pgTable("two_factors", {
  id: text("id").primaryKey(),
  userId: userId().unique(),
  secret: text("secret").notNull(),
  backupCodes: text("backup_codes").notNull(),
  verified: boolean("verified").notNull().default(true),
  failedVerificationCount: integer("failed_verification_count").notNull().default(0),
  lockedUntil: instant("locked_until"),
});

export const passkeys = pgTable(
  "passkeys",
  {
    id: text("id").primaryKey(),
    userId: userId(),
    name: text("name"),
    publicKey: text("public_key").notNull(),
    credentialID: text("credential_id").notNull().unique(),
    counter: bigint("counter", { mode: "number" }).notNull(),
    deviceType: text("device_type").notNull(),
    backedUp: boolean("backed_up").notNull(),
    transports: text("transports"),
    aaguid: text("aaguid"),
    createdAt: instant("created_at").notNull().defaultNow(),
  },
  (table) => [index().on(table.userId)],
);

export const verifications = pgTable(
  "verifications",
  {
    id: text("id").primaryKey(),
    identifier: text("identifier").notNull(),
    value: text("value").notNull(),
    expiresAt: instant("expires_at").notNull(),
    ...timestamps,
  },
  (table) => [index().on(table.identifier)],
);

export const userRoles = pgTable(
  "user_roles",
  {
    userId: userId(),
    role: text("role", { enum: ["admin"] }).notNull(),
    /** Null for a role from before this was recorded. */
    assignedAt: instant("assigned_at").defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.role] })],
);
