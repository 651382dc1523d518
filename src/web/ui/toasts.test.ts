import { beforeEach, expect, test } from "vitest";
import { showToast, toasts } from "./toasts.ts";

const shown = () => toasts.get().map(({ text }) => text);
beforeEach(() => toasts.set([]));

test("a toast lasts 3 s, 8 s with Undo, and an error stays", () => {
  showToast({ text: "plain" });
  showToast({ text: "undoable", action: { label: "Undo", run: () => undefined } });
  showToast({ text: "failed", tone: "error" });
  expect(toasts.get().map(({ durationMs }) => durationMs)).toEqual([3000, 8000, undefined]);
});

test("identical toasts merge, and so do those that share a key", () => {
  for (const text of ["saved", "saved"]) showToast({ text });
  for (const text of ["sad", "happy"]) showToast({ text, key: "mood" });
  expect(shown()).toEqual(["saved", "happy"]);
});

test("a fourth toast pushes out the oldest that is not an error", () => {
  showToast({ text: "failed", tone: "error" });
  for (const text of ["one", "two", "three"]) showToast({ text });
  expect(shown()).toEqual(["failed", "two", "three"]);
});
