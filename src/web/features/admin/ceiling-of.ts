/** The top of a chart's axis: a round number whose half is whole. */
export function ceilingOf(values: number[]): number {
  const highest = Math.max(2, ...values);
  const step = 10 ** Math.floor(Math.log10(highest));
  return ([1, 2, 4, 6, 8].find((times) => times * step >= highest) ?? 10) * step;
}
