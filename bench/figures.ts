export interface Figure {
  name: string;
  value: number;
  budget?: number;
}

/** Prints a Markdown table, and tells whether every figure is within its budget. */
export function printFigures(title: string, unit: string, figures: Figure[]): boolean {
  console.log(`\n| ${title} | ${unit} | Budget |\n|---|---|---|`);
  for (const { name, value, budget = "" } of figures) {
    console.log(`| ${name} | ${value.toFixed(1)} | ${budget} |`);
  }
  return figures.every(({ value, budget = value }) => value <= budget);
}

export function percentileOf(values: number[], percent: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? Number.NaN;
}

export async function medianOf(runs: number, measure: () => Promise<number>): Promise<number> {
  const values = [];
  for (let run = 0; run < runs; run += 1) values.push(await measure());
  return percentileOf(values, 50);
}
