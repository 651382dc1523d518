import fc from "fast-check";
import { expect, test } from "vitest";
import { typed } from "#tests/support/records.ts";
import { editText, mergeText, openText, parseText, saveText, seedText } from "./long-text.ts";
import { spliceBetween } from "./text-splice.ts";

/** These emoji share their first or their last half with another. */
const text = fc.string({ unit: fc.constantFrom("a", "þ", "😀", "😁", "🈀", "𠈀"), maxLength: 6 });

test("an edit never splits a code point, wherever the caret is", () => {
  fc.assert(
    fc.property(text, text, fc.nat(14), (before, after, caret) => {
      const { start, removed, inserted } = spliceBetween(before, after, caret);
      const parts = [before.slice(0, start), inserted, before.slice(start + removed)];
      expect(parts.join("")).toBe(after);
      expect(parts.every((part) => part.isWellFormed())).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("typing removes nothing, and the caret says which of equal letters is new", () => {
  fc.assert(
    fc.property(text, text, text, (left, inserted, right) => {
      fc.pre(inserted !== "");
      const splice = spliceBetween(left + right, left + inserted + right, (left + inserted).length);
      expect(splice).toEqual({ start: left.length, removed: 0, inserted });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("two devices that edit among emoji end with the same, unbroken text", () => {
  fc.assert(
    fc.property(text, text, text, (start, mine, theirs) => {
      const base = typed(start);
      const [first, second] = [typed(mine, base), typed(theirs, base)];
      expect(mergeText(first, second).plain).toBe(mergeText(second, first).plain);
      expect(mergeText(first, second).plain).not.toContain("\ufffd");
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("words added inside a passage that another device deleted are kept", () => {
  const base = typed("One two three");
  expect(mergeText(typed("", base), typed("One two and a half three", base)).plain).toMatch(
    /^ ?and a half ?$/,
  );
});

test("a deletion alone counts as a change, and a repeat as none", () => {
  const base = typed("One two");
  const shorter = typed("One", base);
  expect(mergeText(base, shorter).plain).toBe("One");
  expect(mergeText(shorter, base)).toBe(shorter);
});

test("NUL and half an emoji never enter a text", () => {
  const document = openText();
  editText(document, "a\0b\ud83d");
  expect(parseText(saveText(document).state)?.plain).toBe("ab\ufffd");
  expect(document.getText("text").length).toBe(3);
});

test("a byte order mark at the start of what is pasted does not shift later edits", () => {
  const pasted = typed("\ufeffOne");
  expect(parseText(pasted.state)?.plain).toBe(pasted.plain);
  expect(parseText(typed(`${pasted.plain} two`, pasted).state)?.plain).toBe(`${pasted.plain} two`);
});

test("the same import on two devices is one text, and edits to it merge", () => {
  const [first, second] = [seedText("Day one\r\nRain"), seedText("Day one\nRain")];
  const merged = mergeText(
    typed("My Day one\nRain", first),
    typed("Day one\nRain, then sun", second),
  );
  expect(merged.plain).toBe("My Day one\nRain, then sun");
});

test("the same changed import on two devices is one text too", () => {
  const again = () => seedText("Day one, in rain", seedText("Day one"));
  expect(mergeText(again(), again()).plain).toBe("Day one, in rain");
});

test("devices that came to one imported text through different versions still agree", () => {
  const original = seedText("Rain all day");
  const first = seedText("Rain all day!", original);
  const second = seedText("Rain all day!", seedText("Rain", original));
  expect(mergeText(first, second).plain).toBe(mergeText(second, first).plain);
});
