import { fold } from "#core/text/fold.ts";

const LENGTH = 240;
const WORDS_BEFORE_MATCH = 6;

/** Only the marks that would clutter a line of plain text. The rest stays as typed. */
function withoutMarks(markdown: string): string {
  return markdown
    .replace(/^\|[-:| ]+$/gm, "")
    .replace(/^\|(.*)\|$/gm, (_, cells: string) => `${cells.trim().replace(/ ?\| ?/g, ", ")};`)
    .replace(/^[ \t]*(#{1,6} |> ?|[-*+] (\[[ x]\] )?)/gm, "")
    .replace(/!?\[([^[\]\n]*)\]\([^()\n]*\)/g, "$1")
    .replace(/(?<![\p{Letter}\p{Number}])(\*\*|~~|\*|`)(\S(?:[^*~`\n]*\S)?)\1/gu, "$2")
    .replace(/(?<=^|\s)_([^_\n]+)_/g, "$1");
}

/** The start of a text for a list, or the part around the first of the folded `terms`. */
export function excerptOf(markdown: string, terms: readonly string[] = []): string {
  let text = markdown;
  if (terms.length > 0) {
    const words = markdown.split(/(?<=\s)(?=\S)/);
    const found = words.findIndex((word) => terms.some((term) => fold(word).includes(term)));
    if (found > WORDS_BEFORE_MATCH) text = `… ${words.slice(found - WORDS_BEFORE_MATCH).join("")}`;
  }
  const plain = withoutMarks(text.trimStart().slice(0, 2 * LENGTH)).replace(/\s+/g, " ");
  return [...plain].slice(0, LENGTH).join("").trim();
}
