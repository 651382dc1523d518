/** A label and its value. A row without a value is left out. */
export type FactRow = readonly [label: string, value: string | false | 0 | null | undefined];

export function Facts({ rows }: { rows: readonly FactRow[] }) {
  return (
    <dl className="divide-y">
      {rows
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="flex flex-wrap justify-between gap-x-6 py-2.5">
            <dt className="text-soft">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
