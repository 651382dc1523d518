import fc from "fast-check";

/** Text that databases, object keys, dates and markup are known to trip over. */
export const awkwardText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "",
    "\0",
    "a\ud83c",
    "__proto__",
    "constructor",
    "'%_\\",
    "<script>alert(1)</script>",
    "a\r\nb",
    "🌋".repeat(90),
    "x".repeat(3000),
    "0000-01-01T00:00:00Z",
    "e30.e30.",
  ),
);

export const awkwardJson: fc.Arbitrary<unknown> = fc.oneof(
  awkwardText,
  fc.constantFrom(undefined, null, true, -1, 0.5, 2 ** 53, 1e308, 5e-324),
  fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }),
  fc.dictionary(awkwardText, awkwardText, { maxKeys: 3 }),
);
