import { type DestinationStream, type Logger, pino } from "pino";
import type { Config } from "./config.ts";

export type Log = Logger;

interface Place {
  name: string;
  code?: string;
  frames?: string[];
  cause?: Place;
}

/** Errors quote the values that caused them, which may be a member's text: keep only the place. */
export function withoutText(error: unknown): Place {
  if (!(error instanceof Error)) return { name: typeof error };
  const frames = error.stack?.split(error.message || "\0").at(-1) ?? "";
  return {
    name: error.constructor.name,
    code: "code" in error && typeof error.code === "string" ? error.code : undefined,
    frames: frames
      .split("\n")
      .filter((line) => /^\s+at .*(file:|node:|\/).*:\d+:\d+\)?$/.test(line)),
    cause: error.cause === undefined ? undefined : withoutText(error.cause),
  };
}

/** Log failures as `log.error({ error }, "A fixed sentence")`. */
export function createLog(config: Config, destination?: DestinationStream): Log {
  return pino({ level: config.LOG_LEVEL, serializers: { error: withoutText } }, destination);
}
