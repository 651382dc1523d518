/** PostgreSQL's `jsonb` rejects NUL and lone surrogates. */
export function cleanText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "");
}

/** The value as it will be after a trip through JSON and the server's database. */
export function cleanValue(value: unknown): unknown {
  if (typeof value === "string") return cleanText(value);
  // JSON has no negative zero.
  if (typeof value === "number") return Number.isFinite(value) ? value || 0 : null;
  if (Array.isArray(value)) return value.map(cleanValue);
  if (typeof value !== "object" || value === null) return value ?? null;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, inner]) => inner !== undefined)
      .map(([key, inner]) => [cleanText(key), cleanValue(inner)]),
  );
}
