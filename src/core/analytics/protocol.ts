import * as z from "zod/mini";

export const ANALYTICS_PATHS = {
  pageView: "/api/v1/analytics/page-view",
  error: "/api/v1/analytics/error",
  browser: "/api/v1/analytics/browser",
} as const;

/** Stands for whoever has not agreed to be counted by name. */
export const NOBODY = "00000000-0000-0000-0000-000000000000";
export const VISIT_ID_LENGTH = 21;

/** The server keeps it only if it is one of our routes, so it can hold no id and no query. */
const pageSchema = z.string().check(z.maxLength(200));

export const pageViewSchema = z.object({
  page: pageSchema,
  visitId: z.optional(z.string().check(z.regex(new RegExp(`^[\\w-]{${VISIT_ID_LENGTH}}$`)))),
});

export const ERROR_NAMES = [
  "Error",
  "TypeError",
  "RangeError",
  "ReferenceError",
  "SyntaxError",
  "URIError",
  "AbortError",
  "DataError",
  "DatabaseClosedError",
  "InvalidStateError",
  "NotAllowedError",
  "QuotaExceededError",
  "SecurityError",
  "UnknownError",
] as const;

/** No field takes free text, because an error's message may quote what the member wrote. */
export const errorReportSchema = z.object({
  page: pageSchema,
  name: z.enum(ERROR_NAMES),
  /** Innermost first, as file:line:column in our own scripts. */
  frames: z
    .array(z.string().check(z.regex(/^[\w.-]{1,80}\.js:\d{1,7}:\d{1,7}$/)))
    .check(z.maxLength(8)),
});
export type ErrorReport = z.infer<typeof errorReportSchema>;

const figure = (max: number) => z.optional(z.number().check(z.minimum(0), z.maximum(max)));

/** Only Chromium tells these. */
export const browserFiguresSchema = z.object({
  heapMegabytes: figure(65_536),
  downlinkMegabits: figure(100_000),
  roundTripMs: figure(600_000),
});
