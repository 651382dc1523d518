import type { Entry } from "#core/journal/entry.ts";
import { toEnergy, toMood } from "#core/journal/mood.ts";
import type { ExportWords, Label } from "./words.ts";

export interface Attached {
  name: string;
  /** From the top of the zip. A file that could not be had has none. */
  path: string | undefined;
}

/** A title, tag or name is plain text, and must not be read as Markdown. */
const plain = (text: string) => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#|~&]/g, "\\$&");

/** A code block that is left open would swallow every entry below it. */
function withFenceClosed(text: string): string {
  let open: string | undefined;
  for (const [, fence = "", rest = ""] of text.matchAll(/^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/gm)) {
    if (!open) open = fence;
    else if (fence.startsWith(open) && !rest.trim()) open = undefined;
  }
  return open ? `${text}\n${open}` : text;
}

export function entryMarkdown(entry: Entry, files: Attached[], words: ExportWords): string {
  const { when, title = "", content = "", tags = [], favorite } = entry;
  const [mood, energy] = [toMood(entry.mood), toEnergy(entry.energy)];
  const fact = (label: Label, value: string | undefined) =>
    value && `${words.label(label)}: ${value}`;
  const heading = [when ? words.when(when) : words.label("undated"), plain(title.trim())];
  const facts = [
    fact("mood", mood && words.mood(mood)),
    fact("energy", energy && words.energy(energy)),
    fact("tags", tags.map(plain).join(", ")),
    favorite && words.label("favorite"),
  ];
  const links = files.map(({ name, path }) =>
    path ? `- [${plain(name)}](../${path})` : `- ${plain(name)} (${words.label("notIncluded")})`,
  );
  const blocks = [
    `## ${heading.filter(Boolean).join(" · ")}`,
    facts.filter(Boolean).join(" · "),
    withFenceClosed(content.trimEnd()),
    links.join("\n"),
  ];
  return `\n${blocks.filter(Boolean).join("\n\n")}\n`;
}
