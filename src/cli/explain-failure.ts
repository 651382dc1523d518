import { getSystemErrorMap } from "node:util";
import { SetupError } from "#server/platform/config.ts";
import { withoutText } from "#server/platform/log.ts";

/** What the operator can mend is put in words. Anything else may quote a member's text. */
export function explainFailure(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  if (error instanceof Error && "errno" in error && typeof error.errno === "number") {
    const [, cause] = getSystemErrorMap().get(error.errno) ?? [];
    if (cause) return `Could not use ${"path" in error ? error.path : "the file"}: ${cause}.`;
  }
  return `Dagbók failed unexpectedly:\n${JSON.stringify(withoutText(error), null, 2)}`;
}
