const LENGTH = 20;

const cutEnd = (label: string) => `${label.slice(0, LENGTH)}…`;
const cutMiddle = (label: string) => `${label.slice(0, LENGTH / 2)}…${label.slice(-LENGTH / 2)}`;

/** To 20 characters, in the first way that tells it from the others. Failing that, it stays whole. */
export function shortenLabel(label: string, all: string[]): string {
  if (label.length <= LENGTH) return label;
  const others = all.filter((other) => other !== label);
  const cut = [cutEnd, cutMiddle].find((way) => others.every((other) => way(other) !== way(label)));
  return cut ? cut(label) : label;
}
