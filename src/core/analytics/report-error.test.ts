import { expect, test } from "vitest";
import { describeThrown } from "./report-error.ts";

const ORIGIN = "https://dagbok.example";

function thrown(name: string, message: string, stack: string): Error {
  return Object.assign(new Error(message), { name, stack });
}

test("a report has the class and our own frames, even if the message looks like a stack", () => {
  const message = `Dear diary\n    at (${ORIGIN}/assets/secret.js:1:1)`;
  const frames = `at save (${ORIGIN}/assets/index-a1.js:3:40)\n at x (chrome-extension://x/y.js:1:1)`;
  expect(
    describeThrown(thrown("TypeError", message, `TypeError: ${message}\n ${frames}`), ORIGIN),
  ).toEqual({ name: "TypeError", frames: ["index-a1.js:3:40"] });
});

test("a name of its own is not told, and nor is what did not come from our code", () => {
  expect(describeThrown(thrown("Secret", "", `save@${ORIGIN}/assets/a.js:1:2`), ORIGIN)).toEqual({
    name: "Error",
    frames: ["a.js:1:2"],
  });
  expect(
    describeThrown(thrown("Error", "Odd", "at chrome-extension://x/y.js:1:1"), ORIGIN),
  ).toBeUndefined();
  expect(describeThrown("Dear diary", ORIGIN)).toBeUndefined();
});
