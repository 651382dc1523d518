import { oneOf } from "#core/records/kind.ts";
import { ERROR_NAMES, type ErrorReport } from "./protocol.ts";

/** What may be told of an error: its class and its place. Undefined if none of it was our code. */
export function describeThrown(
  thrown: unknown,
  origin: string,
): Omit<ErrorReport, "page"> | undefined {
  if (!(thrown instanceof Error)) return undefined;
  // V8 begins the stack with the message, which could itself look like a stack.
  const stack = thrown.stack?.split(thrown.message || "\0").at(-1) ?? "";
  const frames = stack
    .split(`${origin}/assets/`)
    .slice(1)
    .flatMap((rest) => /^[\w.-]{1,80}\.js:\d{1,7}:\d{1,7}/.exec(rest)?.[0] ?? [])
    .slice(0, 8);
  return frames.length > 0
    ? { name: oneOf(ERROR_NAMES, thrown.name) ?? "Error", frames }
    : undefined;
}
