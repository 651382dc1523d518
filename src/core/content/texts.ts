/** `$t(…)` counts too: i18next would put another text there, which could be this one again. */
const PLACEHOLDER = /\{\{.*?\}\}|\$t\(/g;

/** Nested texts by their dotted keys. */
export function flattenTexts(texts: object, prefix = ""): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([name, inner]): [string, string][] =>
    typeof inner === "string" ? [[prefix + name, inner]] : flattenTexts(inner, `${prefix}${name}.`),
  );
}

/** A placeholder that an edit has lost, or one that it has made up and nothing would fill. */
export function placeholderProblem(builtIn: string, edited: string) {
  const [needed, used] = [
    [...(builtIn.match(PLACEHOLDER) ?? [])],
    [...(edited.match(PLACEHOLDER) ?? [])],
  ];
  const lost = needed.find((each) => !used.includes(each));
  if (lost) return { problem: "placeholder-lost", placeholder: lost } as const;
  const unknown = used.find((each) => !needed.includes(each));
  return unknown ? ({ problem: "placeholder-unknown", placeholder: unknown } as const) : undefined;
}

/** A later version may have changed a text's placeholders, and then its own text stands. */
export function withOverrides(
  texts: object,
  overrides: Record<string, string>,
  prefix = "",
): object {
  const entries = Object.entries(texts).map(([name, inner]) => {
    if (typeof inner !== "string")
      return [name, withOverrides(inner, overrides, `${prefix}${name}.`)];
    const edited = overrides[prefix + name];
    return [name, edited === undefined || placeholderProblem(inner, edited) ? inner : edited];
  });
  return Object.fromEntries(entries);
}
