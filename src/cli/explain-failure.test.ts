import { expect, test } from "vitest";
import { explainFailure } from "./explain-failure.ts";

test("an unexpected failure shows its place but not its message", () => {
  const explanation = explainFailure(new TypeError("Failed query with: my private words"));
  expect(explanation).toContain("TypeError");
  expect(explanation).toContain("explain-failure.test.ts");
  expect(explanation).not.toContain("private");
});
