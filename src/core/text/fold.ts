const SPELLINGS: Record<string, string> = { þ: "th", ð: "d", æ: "ae", ø: "o", ß: "ss" };

/** As it would be typed on an English keyboard. Stripping accents alone leaves þ, ð and æ. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replace(/[þðæøß]/g, (letter) => SPELLINGS[letter] ?? letter);
}
