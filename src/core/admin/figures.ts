import * as z from "zod/mini";
import { byTimeframe, done, endpoint, moneySchema, nothing, textOrNull } from "./endpoint.ts";

const days = z.array(z.object({ date: z.string(), count: z.number() }));
/** The most frequent first. */
const ranking = z.array(z.object({ name: z.string(), count: z.number() }));
export type Ranking = z.infer<typeof ranking>;

const use = { signups: days, activeUsers: days, pageViews: ranking };

export const readOverview = endpoint(
  "overview",
  byTimeframe,
  z.object({
    ...use,
    trialsStarted: z.number(),
    trialsConverted: z.number(),
    payingMembers: z.number(),
    monthlyRevenue: z.array(moneySchema),
  }),
);

export const readAnalytics = endpoint(
  "analytics",
  byTimeframe,
  z.object({ ...use, errors: ranking, codeTypes: ranking, codes: ranking }),
);

/** An alert is raised above these: two in percent, milliseconds, and failed requests in a minute. */
export const ALERT_LIMITS = { cpu: 90, memory: 85, responseMs: 500, errors: 5 } as const;
export const METRICS = ["cpu", "memory", "responseMs", "errors"] as const;
export type Metric = (typeof METRICS)[number];

const sampleSchema = z.object({
  at: z.number(),
  cpu: z.number(),
  memory: z.number(),
  /** Null when there was no request to time. */
  responseMs: z.nullable(z.number()),
  errors: z.number(),
});
export type Sample = z.infer<typeof sampleSchema>;

export function alertsOf(latest: Sample | null): Metric[] {
  return METRICS.filter((metric) => (latest?.[metric] ?? 0) > ALERT_LIMITS[metric]);
}

export const FAILURE_KINDS = ["job", "webhook", "purchase"] as const;

const failureSchema = z.object({
  kind: z.enum(FAILURE_KINDS),
  id: z.string(),
  name: z.string(),
  attempts: z.number(),
  since: z.number(),
  problem: textOrNull,
});
export type Failure = z.infer<typeof failureSchema>;

const orNull = z.nullable(z.number());

export const readHealth = endpoint(
  "health",
  byTimeframe,
  z.object({
    samples: z.array(sampleSchema),
    /** The worst of each process's newest sample. */
    latest: z.nullable(sampleSchema),
    /** Medians. */
    browsers: z.object({
      reports: z.number(),
      heapMegabytes: orNull,
      downlinkMegabits: orNull,
      roundTripMs: orNull,
    }),
    failures: z.array(failureSchema),
  }),
);

export const retryFailure = endpoint(
  "failures/retry",
  z.object({ kind: z.enum(FAILURE_KINDS), id: z.string().check(z.regex(/^[\w-]{1,100}$/)) }),
  done,
);

export const SERVICES = [
  "address",
  "database",
  "files",
  "mail",
  "paddle",
  "google",
  "owner",
  "legal",
  "secondFactor",
] as const;

export const readSetup = endpoint("setup", nothing, z.record(z.enum(SERVICES), z.boolean()));
