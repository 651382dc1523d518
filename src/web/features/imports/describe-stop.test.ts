import { expect, test } from "vitest";
import { loadTexts } from "#web/i18n/texts.ts";
import { describeStop } from "./describe-stop.ts";

test.each([
  ["writing", 0, /^Nothing was imported\. The import stopped at 0%.* out of storage/],
  ["writing", 0.4, /^The import stopped at 40%.* out of storage/],
  ["undoing", 0, /^Undoing the import stopped at 0%.* out of storage/],
] as const)(
  "a full disk while %s, at %d, says truly what is imported",
  async (work, share, said) => {
    const state = { step: "failed", work, share, problem: "disk-full" } as const;
    expect(describeStop(await loadTexts("en"), state, "Nothing was imported.")).toMatch(said);
  },
);
