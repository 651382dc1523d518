import { resolve } from "node:path";
import * as z from "zod";

const wholeNumber = (max: number) =>
  z
    .string()
    .regex(/^\d+$/, "must be a whole number")
    .transform(Number)
    .pipe(z.number().max(max, `must be at most ${max}`));

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, hostname: /./, abort: true, error: `must be an address such as ${example}` });

const email = z.email("must be an e-mail address").toLowerCase();

const hosts = z
  .string()
  .transform((list) =>
    list
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  )
  .refine(
    (list) => list.every((host) => /^([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?$/.test(host)),
    "must be hosts such as calendar.lan,192.168.1.5:5232",
  );

const priceId = z
  .string()
  .regex(/^pri_[a-z\d]{26}$/, "must be a price's id, which begins with pri_");

const MEALDB_URL = "https://www.themealdb.com/api/json/v1";

const settings = z.object({
  PORT: wholeNumber(65_535).default(3000),
  DATA_DIR: z
    .string()
    .default("./data")
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be an address such as postgres://user:password@host/dagbok")
    .optional(),
  PUBLIC_URL: address(/^https?$/, "https://dagbok.example.com")
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "must have no path")
    .transform((url) => new URL(url).origin)
    .optional(),
  S3_URL: address(/^https?$/, "https://s3.example.com/bucket")
    .refine((url) => !/[@?#]/.test(url), "must be only the bucket's address")
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  S3_REGION: z.string().default("us-east-1"),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  OWNER_EMAIL: email.optional(),
  ADMIN_REQUIRE_2FA: z.stringbool("must be true or false").optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  SMTP_URL: address(/^smtps?$/, "smtps://user:password@mail.example.com").optional(),
  MAIL_FROM: email.optional(),
  TRUST_PROXY: z
    .string()
    .transform((hops) => ({ true: "1", false: "0" })[hops] ?? hops)
    .pipe(wholeNumber(10))
    .default(0),
  PRIVATE_FETCH_HOSTS: hosts.default([]),
  EXTRA_PUSH_HOSTS: hosts.default([]),
  MEALDB_KEY: z.string().optional(),
  MEALDB_URL: address(/^https?$/, MEALDB_URL)
    .transform((url) => url.replace(/\/+$/, ""))
    .default(MEALDB_URL),
  PADDLE_ENVIRONMENT: z
    .string()
    .regex(/^(sandbox|production|http:\/\/127\.0\.0\.1:\d+)$/, "must be sandbox or production")
    .optional(),
  PADDLE_API_KEY: z.string().optional(),
  // It is given to every browser, so an API key must not end up here by mistake.
  PADDLE_CLIENT_TOKEN: z
    .string()
    .regex(/^(test|live)_\w+$/, "must be a client-side token, which begins with test_ or live_")
    .optional(),
  PADDLE_WEBHOOK_SECRET: z.string().optional(),
  PADDLE_WEBHOOK_SECONDS: wholeNumber(3600).default(300),
  PADDLE_MONTHLY_PRICE_ID: priceId.optional(),
  PADDLE_YEARLY_PRICE_ID: priceId.optional(),
  PADDLE_LIFETIME_PRICE_ID: priceId.optional(),
  EARLY_USER_BEFORE: z.iso.date("must be a date such as 2023-10-01").default("2023-10-01"),
  AUTH_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  OPERATOR_NAME: z.string().optional(),
  CONTACT_EMAIL: email.optional(),
  BACKUP_EVERY_HOURS: wholeNumber(24 * 31).optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[\w.~+/-]{16,}=*$/, "must be at least 16 letters and digits")
    .optional(),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

/** With only some of a group, its service would quietly stay off. */
const GROUPS = [
  ["keep files on S3", ["S3_URL", "S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"]],
  ["sign in with Google", ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"]],
] as const;

const schema = settings.superRefine((given, context) => {
  for (const [purpose, names] of GROUPS) {
    const missing = names.filter((name) => !given[name]);
    if (missing.length === names.length) continue;
    for (const name of missing) {
      context.addIssue({ code: "custom", path: [name], message: `must be set to ${purpose}` });
    }
  }
});

const PADDLE_SETTINGS = [
  "PADDLE_ENVIRONMENT",
  "PADDLE_API_KEY",
  "PADDLE_CLIENT_TOKEN",
  "PADDLE_WEBHOOK_SECRET",
  "PADDLE_MONTHLY_PRICE_ID",
] as const;

/** With only some of them, a member could pay and never be let in. */
const checked = schema.superRefine((given, context) => {
  const missing = PADDLE_SETTINGS.filter((name) => !given[name]);
  if (missing.length === PADDLE_SETTINGS.length) return;
  for (const name of missing) {
    context.addIssue({ code: "custom", path: [name], message: "must be set to take payments" });
  }
  const isLive = given.PADDLE_ENVIRONMENT === "production";
  if (missing.length === 0 && given.PADDLE_CLIENT_TOKEN?.startsWith("live_") !== isLive) {
    const message = "belongs to the other PADDLE_ENVIRONMENT";
    context.addIssue({ code: "custom", path: ["PADDLE_CLIENT_TOKEN"], message });
  }
});

export type Config = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(settings.shape);

/** A failure that the operator can mend, so its message is shown without a stack. */
export class SetupError extends Error {}

export function readConfig(environment: Record<string, string | undefined>): Config {
  // Container tools pass an unset variable as an empty one.
  const given = Object.entries(environment)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const result = checked.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;

  const problems = result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new SetupError(`The configuration is not valid.\n${problems.join("\n")}`);
}

export function isLocalMode(config: Config): boolean {
  return config.PUBLIC_URL === undefined;
}

export function adminNeedsSecondFactor(config: Config): boolean {
  return config.ADMIN_REQUIRE_2FA ?? !isLocalMode(config);
}
