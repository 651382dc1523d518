export interface Splice {
  start: number;
  removed: number;
  inserted: string;
}

function isLowSurrogate(text: string, index: number): boolean {
  const unit = text.charCodeAt(index);
  return unit >= 0xdc00 && unit <= 0xdfff;
}

/**
 * The smallest splice from `before` to `after` that splits no code point. The caret, which
 * ends what was typed, settles where an edit among equal letters happened.
 */
export function spliceBetween(before: string, after: string, caret = 0): Splice {
  const shortest = Math.min(before.length, after.length);

  let suffix = 0;
  const longestSuffix = Math.min(shortest, after.length - caret);
  while (suffix < longestSuffix && before.at(-suffix - 1) === after.at(-suffix - 1)) suffix += 1;
  if (isLowSurrogate(after, after.length - suffix)) suffix -= 1;

  let start = 0;
  while (start < shortest - suffix && before[start] === after[start]) start += 1;
  if (start > 0 && isLowSurrogate(before, start)) start -= 1;

  // An undo or a drop can leave the caret beyond the edit: keep the equal rest untouched.
  while (suffix < shortest - start && before.at(-suffix - 1) === after.at(-suffix - 1)) suffix += 1;
  if (isLowSurrogate(after, after.length - suffix)) suffix -= 1;

  return {
    start,
    removed: before.length - suffix - start,
    inserted: after.slice(start, after.length - suffix),
  };
}
