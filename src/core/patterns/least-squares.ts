/** Less than this is rounding: the column was made of the others. */
export const NOTHING_LEFT = 1e-9;

export function dot(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < one.length; index += 1) {
    sum += (one[index] ?? 0) * (other[index] ?? 0);
  }
  return sum;
}

/** What is left of a column when the others, which are at right angles, have explained all they can. */
export function remainder(column: readonly number[], others: readonly number[][]): number[] {
  const left = [...column];
  for (const other of others) {
    const slope = dot(left, other) / dot(other, other);
    for (let index = 0; index < left.length; index += 1) {
      left[index] = (left[index] ?? 0) - slope * (other[index] ?? 0);
    }
  }
  return left;
}

/** Gram–Schmidt. A column that adds nothing is dropped. */
export function atRightAngles(columns: readonly number[][]): number[][] {
  const kept: number[][] = [];
  for (const column of columns) {
    const left = remainder(column, kept);
    if (dot(left, left) > NOTHING_LEFT) kept.push(left);
  }
  return kept;
}

/**
 * How often Student's t lies this far from zero, on either side. The series is exact for an even
 * number of degrees of freedom, so an odd one is rounded down, which errs towards doubt.
 */
export function chanceOfT(t: number, freedom: number): number {
  const even = freedom - (freedom % 2);
  const squaredCosine = even / (even + t * t);
  let [term, sum] = [1, 1];
  for (let step = 2; step < even; step += 2) {
    term *= (squaredCosine * (step - 1)) / step;
    sum += term;
  }
  return Math.max(1 - Math.sqrt(1 - squaredCosine) * sum, 0);
}
