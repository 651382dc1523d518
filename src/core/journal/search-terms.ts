import { fold } from "#core/text/fold.ts";

/** Words and emoji, folded. Markdown's marks are neither. */
export function searchTerms(text: string): string[] {
  return fold(text).match(/[\p{Letter}\p{Number}]+|\p{Extended_Pictographic}/gu) ?? [];
}
