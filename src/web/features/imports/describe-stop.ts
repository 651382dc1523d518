import type { Texts } from "#web/i18n/texts.ts";
import type { ImportState } from "./import-flow.ts";

/** Why an import or its undo stopped, and how far it had come. */
export function describeStop(
  { t, format }: Texts,
  { work, problem, share }: Extract<ImportState, { step: "failed" }>,
  nothingImported: string,
): string {
  const sentences = [
    work === "writing" && share === 0 && nothingImported,
    t(`imports.stopped.${work}`, { share: format.percent(share) }),
    t(`imports.problems.${problem}`),
  ];
  return sentences.filter(Boolean).join(" ");
}
